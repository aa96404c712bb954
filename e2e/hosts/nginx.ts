import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, startInBackground } from '../support/background';

/** Runs nginx on loopback with one `location /` block, keeping all its files in `folder`. */
export async function startNginx(folder: string, port: number, location: string) {
  mkdirSync(folder, { recursive: true });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       access_log off; ${temporary.join(' ')}
       server { listen 127.0.0.1:${port}; location / { ${location} } }
     }`,
  );
  const nginx = startInBackground({
    file: 'nginx',
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
  });
  try {
    await eventually(() => fetch(`http://127.0.0.1:${port}/icon.svg`));
  } catch {
    await nginx.stop();
    throw new Error(`nginx did not start:\n${nginx.log}`);
  }
  return nginx;
}
