// The words of which keys are made, model-labelled as everyday and harmless. This list is a stored format: a key is
// derived from positions in it, so no word may ever be added, removed or moved.

export const VOCABULARY: readonly string[] = `
abacate abacaxi abaixo abajur abelha aberto abóbora abraço abridor abrigo abril acabar academia açafrão açaí
acarajé acaso aceito acelga acenar aceno acerola acervo acesa acesso achar acima acorde acrobata açúcar açude
adega adereço adesivo adeus adiante adiar adição adivinho adorar adorno adubar adubo aeronave afago afeto
afilhado afinal agasalho agenda agente ágil agitar agora agosto agrado agreste agrião água agulha ainda aipim
ajudar ajuste alameda alavanca albergue alcance aldeia alecrim alegre alegria alerta alfabeto alface alfaiate
alfinete alga algodão alguém alho aliança alicate alívio almoço almofada alpiste altura aluguel alumínio aluna
alvorada amanhã amarelo ameixa amêndoa amendoim amido amigão amizade amostra amparo ampla amuleto âncora
andaime andar anedota anel anfíbio ângulo animal ânimo anjo anotar antena antes antigo anual anúncio anzol
aparelho apelido apenas apetite aplauso apoiar apoio apostila aquarela aquário arame arara árbitro arbusto
arco área areia arejar argila armário armazém arnica aroma arqueiro arquivo arraia arroba arroz arruda arruela
artesã ártico artista árvore asfalto aspargo assar assento assim assoalho assobio astral astro atalho ateliê
atenção atento atitude atlas atleta átomo ator atriz atuar atum áudio aula aumento aurora autor auxílio avanço
avelã avenida avental aviação aviso azeite azulado azulejo bacalhau bacana bacia bagagem bagre baguete bagunça
bailar baile bainha bairro balaio balanço balcão balde baleia baliza balsa bambolê banca bandeira bandeja
banho banqueta baralho barato barbeiro barco barreira barril base básico basquete bastão batata batente
bateria batom batuque baunilha bauru bazar beco beira beisebol bela beleza beliche bengala berimbau bermuda
besouro bezerro bicho bigode bilhão bilhete bingo biombo bisavó biscoito bisnaga bisneto bloco blusão bobina
bocado bocejo bodas boia boina bolacha boldo bolero boletim bolha bolinho bombeiro bombom bondade bondinho
bondoso boneco bonito bônus borda borracha bosque botão bote botijão brasão bravo bravura brechó brejo breve
brilho brinde brisa broa broche brócolis bronze brotar broto búfalo bufê busca bússola butique buzina búzio
caatinga cabana cabeça cabelo caber cabide cabrito caçarola cacau cachecol cacho caco caçula cadarço cadeado
cadeira caderno cafezal cafuné caiaque cais caixinha caixote cajado caju calango calçadão calçar cálcio
cálculo calda cálice calmo calor calota calouro camada camaleão camarada camarão camarim camarote câmbio
câmera caminhão caminho camisa camiseta camomila campanha campeã campo camurça canário cancela caneco canela
canga canguru canil canjica canoagem cantiga cantil cantor canudo capacete capaz capim capital capivara
capoeira capricho cápsula caqui caracol caramelo caratê caravana caravela carbono cardeal cardume cargo
carimbo carisma caroço carpete carreto carrinho cartaz carteiro cartela cartilha carvalho carvão casaco casal
casca castanho castelo casulo catálogo catarata catorze catraca caubói caule causa cavalete cavalo cavar
caverna cebola cedilha cedo cedro cédula cegonha celeiro celeste cenoura centavo centeio centena central
centro cerâmica cerca cereal cereja cerrado certeza certo cesta cetim cevada chácara chalé chama chaminé
chance chantili chão chapéu charada charme charrete chefe cheia cheiro cheque chiclete chinelo chofer chuchu
chumbo chute chuva chuvoso ciclo cidadão cidade cidreira cifrão cilindro cílio cima cimento cinco cinema cipó
ciranda circuito círculo ciscar cisne cítrico clarão clareira clareza claro classe cliente clipe clique clube
coador coala coberto cobre cochicho cochilo código codorna coelho coentro cofrinho cogumelo coiote coisa
colagem colar colcha colchete colega colégio colete colher colina colírio colmeia colorau comadre começo
comédia comércio cometa comitê completo compor compota compra comum concreto confete conselho contar contato
conto convés convite cópia copiloto coque coral cordão cordeiro cordel cordial coreto coringa corneta coroa
correio corrimão cortina coruja costela costume costura cotovelo couro couve coxinha crachá craque crase
cratera crédito creme cremoso crepom criação crina cristal croquete cruzeiro cubo cuia cuidar cultivo cultura
cumbuca cume cunhado cupom cupuaçu cúpula curioso curral curta curtir curupira curvo cuscuz cutia dádiva
dálmata damasco dançar dardo debaixo debate década décimo decisão dedão defesa degrau delícia demais demora
dendê depois depósito detalhe detetive dezembro dezena dezenove dezoito diálogo diante diário digital dígito
dinheiro diploma direção direito direto disco disquete distrito ditongo diurno diverso divisa dizer doação
dobra doceiro doceria dócil docinho doçura dois domingo dominó dormir dourar doutor dragão drama drible drone
duas dublar dublê duende dupla duque duração durante dúvida dúzia eclipse ecologia economia edifício editor
edredom educar efeito eficaz eixo elenco elevar elogio embaixo embalo embora emenda emoção empada empate
empatia empenho empório emprego empresa encaixe encanto encarte encher encosto endereço energia enfeite enfim
engenho enguia enigma enorme enquete enredo ensaio ensino ensopado então entrar entre envelope envio enxada
enxame enxoval episódio equação equador equipe erguer ervilha esboço escada escarola escola escolha escrito
escudo escuta esfera esfinge esforço esgrima esmalte espaço espécie espelho esperto espeto espiga espinho
espiral espirro esponja esporte espuma esquema esqui estaca estádio estalo estampa estante estátua esteira
estepe estima estofado estojo estopa estoque estrado estreia estreito estrofe estufa etapa eterno etiqueta
evento fábrica fábula façanha face fachada fácil fagulha faísca faixa falante falar fama família famoso farelo
farinha farmácia farofa farol fartura fatia fator fatura fauna favo faxina fazenda fazer fechar fecho feijão
feijoada felino feliz feno feriado férias ferragem ferver fervura festança festeiro festivo fiapo fibra ficar
ficha fiel figueira figura figurino fileira filete filho filial filmagem filmar filme filtro final firma
firmeza fiscal fisgar flanela flauta flecha floral florido fluente flúor foco fofa fofura fogão foguete
folclore fôlego folga folhado folheto folhinha folião fonte formato formiga formoso fórmula fornada forno
fortuna fórum fosco fósforo fóssil frango franja frear freguês freio frente frete frio frito fronha frota
fruteira fubá fumaça funil furgão futebol futsal futuro gabarito gabinete gafieira gaiola gaivota galáxia
galera galeria galho galocha galope galpão gancho gandula ganso garagem garapa garçom garfada garfo gargalo
garimpo garoa garrafa gasolina gata gaveta gavião geada gelar gelatina geleia geleira gelo gemada gêmeo
gengibre genial genro gente gentil geração gerador geral gerente gergelim gesso gibi gigante ginásio ginasta
gincana ginga girafa girar gíria girino giro glacê global globo glória gnomo goiaba golaço golear goleiro
golfe golfinho goma gorjeta gostar gosto goteira gráfico grafite gramado grampo grande granito granola grão
gratidão grátis grato gratuito graúdo gravata herança herói hiato hibisco hiena hífen higiene hino hoje
holofote honesto honra horário horta hortelã hóspede hotel humano humilde humor iate ícone idade ideal ideia
idioma ídolo iglu igual iguana ilustre iodo ioga iogurte íris irmão isca isopor jabuti jacaré jaguar jaleco
jamais janeiro jangada janta jaqueta jardim jarro jasmim jatinho jato javali jeitinho jeito jiboia jiló jipe
joaninha jogador jogar jornal jovem judoca juíza jujuba julho junino juntar junto justiça labareda laçar lacre
ladrilho lagarto lagoa lagosta laje lajota lambari lâmpada lampião lance lancha lápis laranja lareira larga
largura lasanha latão lataria lateral latim latinha lavabo lavanda lavoura leal legado legal legenda légua
legume leilão leite leitora lema lembrete lençol lenha lentilha leque letreiro levar leveza licença líder
ligação ligar ligeiro lilás limão limite limpa limpeza lindeza linhaça linho líquido lírio lista listra
litoral litro livre loção locutor lógico lojista longa losango loteria luar luneta lupa lustre macacão
maçaneta macete machado macieira maciez macio madrinha maduro maestro magia mágico maionese maior maisena
maleta mamãe mamífero mamona mamute manada manchete mandioca manivela manjar manobra manteiga manter manual
mapear maquete máquina marca marcha marciano maresia marfim margem marinho mariposa marisco marítimo marmita
mármore marquês marreco marrom martelo marujo máscara mascavo mascote massa massinha mastro matagal matinal
matriz máximo maxixe mecha medalha média medição medicina médico megafone meigo meio melaço melão melhor
melodia memória mensagem mensal menta mentor menu mercado merenda merengue mérito mesada mesmo mestra metade
metal meteoro método metro mexer miau miçanga migalha milagre milanesa milênio milha mímico mimoso mindinho
mineral minério mingau minhoca mínimo minuto miragem mirante mirim missão mistura miúda mobília mochila mocotó
moda modelo moderno modesto modinha moeda moedor moinho moita moldar molde moldura moletom moleza molho
molusco momento monitor montagem montanha montão moqueca moradia morador morango morcego mordomo mormaço morna
morro mosaico mosca mosquito motivo motoca motor mover mudança mudar muito mundial mural museu musgo musical
músico mutirão nabo nadador nadar náilon naipe narina nariz narrar nascer natação natalino natural natureza
naval nave navio neblina néctar negócio neon neutro nevasca névoa nevoeiro nhoque ninar ninhada ninja níquel
nítido nobreza noite noitinha nomear nora norma notícia novato novelo novembro noventa nublado núcleo numeral
número nunca nutrir nuvem oásis objeto obra obter ocasião oceano óculos oferta oficial oficina ofício oitavo
oitenta olfato olhar oliva oliveira ombro omelete onda ondulado ônibus ontem onze opção ópera opinar opinião
oposto órbita orca ordem orégano orelhão orgulho oriente origami origem orvalho ostra ótimo ouriço ousadia
outono outro outubro ouvinte ouvir ovelha oxigênio ozônio pacato paçoca pacote pacto padaria padeiro página
pagode painel paisagem palácio palavra palco paletó palma palmeira palmilha palmito palpite pamonha panda
panorama panqueca pântano pantera pantufa pãozinho papagaio papai papel papinha papo parabéns paraíso paralelo
parar parceiro parcela pardal parede parente parque parte pássaro passe pastagem pastel pastilha patinete
pátio patrulha pausar pauta pavilhão pedaço pedágio pedal pedir pedra pedreiro peixada peixe pelúcia pênalti
penca pêndulo peneira pepino pequeno pequi peralta perdão perfeito perfil perfume período pérola persiana
peruca pescoço pesquisa pêssego pessoa pestana pétala peteca petisco petróleo piano picanha picape picles
picolé pijama piloto pimenta pincel pingar pinguim pinhão pintor pioneiro pipa pipoca pique pirâmide pirata
pires pirueta pirulito piscina piso pitanga pizza placa planalto planeta planície planilha planta plantio
plateia platina pluma plural pneu pochete podar pódio poeira poema poesia pólen polir polpa poltrona polvilho
polvo pompom ponta ponteiro pontual porém portão postal poste potente potro poupar pouso prancha prateado
prático prazo preciso prédio prefixo prenda preparo presença pressa prever prezado prima primeiro príncipe
procura produto projeto pronome própolis propor prova próximo público pudim pular pulga pulso pupila purê
puxador quadrado quadro quantia quanto quarenta quarteto quase quati queijo quente querer querido quiabo quibe
quicar quieto quilo quina quindim quintal quinteto quinze quitanda quitute rabanada rabanete rabisco rádio
raia ralo ramal rampa rapidez rápido raposa rastreio ravióli razão reação realce realeza rebanho reboque
rebote recado recanto recarga receita recesso recheio recibo recife recomeço recorde recurso redação rédea
refil reflexo reforço reforma refrão refúgio regador regata reinar reino relance relato reler relevo relógio
remar remessa remoto render reparo repente repleto repolho repouso represa reprise réptil resenha reserva
resgate resina respeito respiro resumo retalho retiro retorno retrato reunião reunir revisão revista riacho
rifa riqueza risada risca risonho risoto ritmo robô robusto rochedo rochoso rodapé rodear rodeio rodela
rodízio rodovia rojão roleta romance ronda roqueiro rosado roseira rotação roteiro rotina rótulo roupão rubi
rúcula rústico sabiá sabido sabonete sabor sabugo sachê sacola safári safira safra saguão sagui sair salame
salário saldo saleiro salgar salmão salsicha sambar samurai sandália sanfona sapato sapeca sardinha satélite
saudade saudar saúde savana saxofone sebo secagem século sedoso segredo seguir seguro seis seiva seleção
semáforo semana semear semente sempre senhora sensato sensor sentar sereia serenata sereno série serra serrote
serviço servir sessão sessenta setembro setenta sétimo setor sexta sigla signo sílaba silêncio símbolo simples
sincero síndico sinfonia singelo sinuca sirene siri sistema sítio sobrinho social sócio sogra soja solda
solene sólido solo soltar solto solução soluço sombra soneca sonho sonoro soprar sopro sorrir sorriso sorteio
sortido sorvete sósia sossego sotaque suave subir sublime subsolo sucata sucesso sucuri sudeste suéter suíte
suor surfar surfe surgir suspense suspiro sutil tabela tábua tagarela talão talento talher talismã talvez
tamanco tamanduá também tambor tampinha tanque tapete tapioca tarde tarefa tatame tatu taxista tchau teatral
teatro tecer tecido tecla técnico telefone telha telinha tempero templo tempo tênis teorema teoria terceiro
térmico termo ternura terraço terreno térreo tese teto texto textura tiara tigela tigre tijolo tilápia timbre
time tímido típico titia título toalha tobogã tocha tomara tomate tonelada topar topo torcer torneio torneira
torre tostão total toucinho trabalho traje trânsito trator trava trégua treino trena três treze triciclo
tricolor trilhão trilogia trinco trinta triplo triunfo trocar troféu trombeta trombone trompete trono tropeiro
trote trovão trovoada trufa trunfo truque tubarão tucano tudo tufão tulipa túnel túnica turbina turbo turista
turnê turquesa uivar uivo último umbigo união única unidade unir untar urbano urgente urna urso urtiga usar
usina usual útil vacina vagem vago vaivém valente valete valioso válvula vantagem vapor vaquinha varal varanda
varejo vareta vários varrer várzea vasilha vasto vatapá vazia vegetal veículo veloz veludo vencer ventania
verbal verbo verdade verde verdura vermelho verniz versão véspera vestir veterano viaduto viagem viajar vibrar
vidraça vidro viela vigia vinagre vinheta vinil vinte violão violeiro violeta violino vírgula virtual virtude
viseira visita visor visual vital vitamina vitória vitrine vitrola viveiro viver vizinho vogal voleibol volta
volume vontade voto vulcão xadrez xale xampu xará xarope xaxado xerife xícara zabumba zangão zebra zelador
zerar zero zíper zodíaco
`
  .trim()
  .split(/\s+/);
