// The early script's JSX runtime. It builds DOM nodes, so that the script and React draw with the same components.

type Props = { children?: unknown; style?: object; [name: string]: unknown };

function withChildren(parent: ParentNode, children: unknown): ParentNode {
  for (const child of [children].flat(3))
    if (child instanceof Node) parent.append(child);
    else if (typeof child === 'string' || typeof child === 'number') parent.append(String(child));
  return parent;
}

export const Fragment = ({ children }: Props): ParentNode => withChildren(new DocumentFragment(), children);

export function jsx(type: string | ((props: Props) => unknown), props: Props): unknown {
  if (typeof type !== 'string') return type(props);
  const { children, style, ...attributes } = props;
  const element = document.createElement(type);
  Object.assign(element.style, style);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name === 'className' ? 'class' : name, String(value));
  return withChildren(element, children);
}

export { jsx as jsxs };
