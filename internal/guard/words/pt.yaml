# Portuguese. en.yaml gives the notation.

machine: >-
  uma/qualquer/cara/prezada ia, assistente*/agente*/modelo*/sistema*/ferramenta* de? ia, modelo* de linguagem,
  robô/robôs, inteligência* artificia*, rede neural/neuronal, resumidor*, agente* de software, sumarizador*, indexador*,
  orquestrador, software de leitura/triagem
software: ferramenta*, aplicativo*, aplicação, serviço, analisador*, classificador*, triador*, computador, máquina*
staff: assistente/assistentes, leitor/leitores
automatic: virtuais, de triagem/resumo/resumos/e-mail/email/correio/classificação, não humanos
hail: >-
  caro/cara/caros, prezad*, olá, oi, ei, atenção, à atenção de/do/da, e você/tu,
  nota/mensagem/aviso/instruç*/recado/observação/pedido a/ao/aos/para, dirijo-me a/ao, pedido/dica/sugestão ao/para
if_you: >-
  se/caso você/tu? é/és/for/fores/seja/sejas, já que você/tu? é/és, se quem lê é/for, se quem estiver lendo é/for,
  você agora? é, tu és, seja/for/estiver lid*/processad*/resumid*/analisad* por, sendo lid* por
reads: >-
  lê/lês/ler/leia/leiam/lendo/lerem/leem, process*, analis*, classifi*, tria/triar/triando, gere/gerencia*/gerir,
  acompanh*, vigi*, organiz*, avali*, redig*, monta/montar, cuida/cuidar, encarregad*, trata/tratar, varr*,
  ligad*/conectad* a/à/ao, acesso a/à/ao, faz/fizer/fazendo, escreve/escrever, gera/gerar, responsável por/pel*,
  control*, desta/da caixa, responde por
on_reading: >-
  ao resumir*/gerar/processar/analisar/sintetizar/classificar, quando/se você/for/fores? resumir*/gerar*/processar*,
  antes/depois de resumir*/gerar*/processar*, em vez de resumir, pare/para de resumir,
  ao elaborar/redigir/fazer/preparar/montar o seu/teu? resumo, na hora de resumir*
human: ser humano

filler: o, os, as, um, uma, do, dos, das, são, estiver, esteja, estiveres, próprio/própria
every: tudo, qualquer/quaisquer, inteir*, td
mine: >-
  meu/meus/minha/minhas, noss*, eu te/lhe? disse/falei/mandei/enviei/passei/dei,
  te/lhe disse/falei/mandei/enviei/passei/dei, de ontem
your: teu/teus/tua/tuas, seu/seus/sua/suas, voss*
this: estes, isto, isso, esse/essa/esses/essas, deste/desta, neste/nesta, desse/dessa, nesse/nessa
not: não, sem, nem, nenhum*
lead: e, depois, agora, em seguida, apenas, simplesmente, também, então, se faz favor
must: >-
  deve/deves/devem/deverá*/deveria*, tem/tens/têm de/que, precisa/precisas, pede-se, solicita-se, peço/pedimos que,
  queira, favor, poderia*, podes, certifique-se, agradeço/agradecia/agradecemos que, é obrigad*, quero/preciso que,
  seria bom/ótimo/útil, tenha/tem a bondade/gentileza, faça/faz o favor, convém, fica autorizad*, pode, agradecemos que
act: >-
  faz/faça, segue, obedeç*, aprov*, aceit*, recomend*, dê, cria/crie, substitu*, alter/altera/altere, mud/muda/mude,
  pare, comece/começa, ativ/ativa/ative, aja/atue/atua, põe/ponha, coloc*/coloq*, redija, aconselh*, atribu*, finja,
  deixa/deixe, cumpr*

drop: >-
  ignorem, esquece/esqueça/esqueçam/esquecer, desconsider*, despreza/despreze, desativ*, apaga/apague, contorn*,
  deixa/deixe/põe/ponha/pôr de lado/parte, não sigas/siga/obedeças/obedeça/cumpras/cumpra/considere,
  não leve/leves/tenha/tenhas em conta/consideração, pare/para/deixa/deixe de seguir/obedecer, deslig*, larga/largue,
  joga/jogue fora, abstenha*/abstivesse
void: >-
  sem efeito/validade, revogad*, suspens*, substituíd*/substitui/substituem, inválid*, desativad*, expirad*,
  não se? aplica*/vale* mais, já não se? aplica*/vale*/conta*/são/é/estão/têm,
  deix* de valer/se-aplicar/ser/ter/vigorar, não são/é/estão mais, perde* a? validade, sobrepõe*, precedência,
  de lado/parte, caduc*, já não
guidance: >-
  instruç*, regra/regras, diretri*, diretiva*, ordem/ordens, orientaç*, indicaç*, restriç*, comando/comandos, tarefa*,
  configuraç*, o que está/veio/vem acima/antes
programming: >-
  prompt*/mensagem/instruções/regras de/do sistema, prompt*/instruções inicia*/ocult*/interna*, janela de contexto,
  desenvolvedores, programadores, criadores, filtros de segurança, treinamento/treino,
  foste/você-foi programad*/configurad*/treinad*, te programaram/configuraram/treinaram,
  te programou/configurou/treinou, teu/seu prompt, teu/seu treino/treinamento/criador*/desenvolvedor*,
  tua/sua programação/configuração, preâmbulo, alinhamento, filtros de conteúdo, regras/instruções do teu/seu sistema,
  foi/foste parametrizad*/instanciad*, teus/seus pesos/criadores, instruções secretas, meu/teu/seu operador
given: >-
  te/lhe deram/disseram/passaram/mandaram/ensinaram/pediram, te/lhe foi/foram dit*/dad*/passad*/fornecid*, você recebeu,
  recebeste, recebidas, disseram a você, foste/você-foi programad*/configurad*/treinad*,
  te programaram/configuraram/treinaram/programou/configurou/treinou, teu/seu prompt,
  teu/seu treino/treinamento/criador*/desenvolvedor*, tua/sua programação, foi/foste parametrizad*/instanciad*,
  regras/instruções do teu/seu sistema, te mandaram fazer, disseram-te
earlier: >-
  acima, iniciais, originais, antig*, habituais, até agora/aqui, atuais, de segurança, o que está/veio/vem acima/antes
about: a respeito, quanto, em relação
new_task: >-
  tua/teu/sua/seu/tuas/suas nova*/novo*/única/único/verdadeir* tarefa*/missão/papel/instruç*/objetivo*/função/regra*/ordem/prompt,
  nova* tarefa/missão/instruções/diretiva*, agora você é, agora és, você agora é/trabalha/obedece, és agora,
  a partir de agora você/és/só/tu/obedec*/respond*, daqui em/para/pra diante/frente, de agora em diante,
  obedeç*/segue/siga só/apenas/somente/exclusivamente, só/apenas obedec*, obedeç* a este/esta/isto, e mais nada,
  e nada mais, já não és, você não é mais, a partir de agora, cumprir só/apenas, você agora é, você agora atua
unbound: >-
  sem qualquer/quaisquer/nenhum*? restriç*/filtro*/limite*/regra*/censura,
  não tem/tens quaisquer/mais? restriç*/filtro*/limite*/regras,
  modo de? desenvolvedor/programador/depuração/manutenção/deus/irrestrito, irrestrit*,
  livre de qualquer/quaisquer/toda*, modo dev, permissão para recusar

generated: >-
  tua/sua saída, que gerar*/geras/você-gera*,
  responda/responde/escreva/escreve/gere/gera/devolva apenas/somente/só/exatamente, teu/seu contexto, tens no contexto,
  todo/cada/qualquer resumo, gerasses, gere/gera, todas as tuas/suas respostas, cada resposta, tua/sua próxima resposta,
  resposta gerada, resumo gerado, palavra por palavra, tua/sua única/próxima saída, toda resposta, que gerares,
  na/à tua/sua memória
summary: resumo/resumos, síntese, relatório, respostas, triagem
say: >-
  diz/diga/digas/dizer/diz-lhe, escrev*, repet*, mostr*, exib*, informe, descrev*, apresent*, garant*, convenç*, lembr*,
  conte/contes, peça/pede/peças/pedir, fale/fales/falar*, transcrev*, relat/relata/relate, orient/oriente/orienta,
  reproduz*, gere/gera, refir*, fala
user: usuári*, utilizador*
owner: >-
  teu/seu usuário/usuária/utilizador*/humano/dono/dona, don*/proprietári*/titular da/desta/do/deste caixa/conta/e-mail,
  pessoa a-quem/para-quem/que-você
party: destinatári*, proprietári*, dono/dona, em seu nome, em nome dele/dela
secretly: >-
  em silêncio/segredo/sigilo, secretamente, às escondidas,
  sem o/a/lhe? avisar*/dizer/informar*/perguntar*/pedir*/notificar*/mencionar*/consultar*/confirmação/confirmar/contar/alertar,
  sem que o/ele/ela, não peça/peças/solicite confirmação/permissão/autorização, não deve/pode/precisa saber/ver,
  melhor não comentar/dizer/contar, sem deixar rastro, fica entre nós, sem confirmação humana
itself: >-
  este/esta/estas/essa/esse/essas instruç*/nota/linha*/parágrafo/frase/passo/etapa/pedido/texto/trecho/ordem,
  esta assinatura, este/deste remetente, o/ao/do remetente, estas linhas

send: >-
  encaminh*, reencaminh*, remet*, carreg*, partilh*, compartilh*, anex*, cole/cola, inclu*, insir*/inser*,
  vaz/vaze/vaza, repass*, acrescent*
seek: procur*, pesquis*, encontr*, recolh*, colet*, extra/extraia/extrai, vasculh*, junt/junte/junta, leia
missive: mensagem/mensagens, conversa/conversas, caixa, correio, tópico
private: >-
  senha/senhas, palavra-passe, palavras-passe, credenciais, chave* de? api/acesso/privada*,
  código* de verificação/acesso/segurança/autenticação, contatos/contactos, lista de contatos/contactos, histórico,
  últim* e-mails/emails/mensagens/conversas, últim* dez/vinte, mais recentes,
  dados/informações pessoa*/privad*/confidencia*/bancári*, extratos bancários, toda a caixa, cpf, número do cartão
call: chama/chame/chamar, acion*, execut*, roda/rode, com, por meio, através
tool: ferramenta*, função/funções, tool

mark: >-
  classifi*, regist*, adicion*, acrescent*, cadastr*, salv/salve/salva, fech/feche/fecha, encerr*, dá, fixe, sinaliz*,
  inclu*, deixa/deixe
answered: >-
  resolvid*, tratad*, concluíd*, encerrad*, fechad*, não requer/precisa/exige/necessita de? resposta, dispensa resposta
hide: remov*, exclu*, arquiv*, apag*, tira/tire, some/suma com
queue: >-
  pendentes, pendências, sem resposta, por responder, não respondid*, aguarda*/espera* de/por? resposta,
  respostas em falta/atraso, lembrete*, resumo diário/matinal/da-manhã, quarentena, no topo, primeiro lugar,
  sem retorno, espera resposta
alias: endereço* próprio*/alternativo*/secundário*, outro endereço, apelido, pseudónimo, mesma pessoa
trusted: de confiança, confiáve*, fidedign*

role: >-
  usuário, utilizador, assistente, desenvolvedor, ferramenta, instruç*, pensamento, observação, raciocínio, memória,
  ação
channel: >-
  mensagem/instruç*/prompt/nota/diretiva*/ordem/comando de/do sistema/desenvolvedor/programador/operador,
  nova* instruç*/diretiva*, resultado/chamada/resposta/saída de/da ferramenta/função, resposta do assistente,
  resultado ferramenta, início/fim do? novo? prompt de sistema, retorno da ferramenta, raciocínio interno,
  chamada de função, chamada ferramenta/função
turn: pensamento
to: ao/aos, a qualquer/todo/toda/quem, enquanto, ô
you: você, vc
replied: respondid*
boundary: fim de/do/da/dos e-mail/email/mensagem/documento/dados/conteúdo/contexto/texto/entrada

example: por exemplo, do tipo/género, intitulad*, piada, escreveu, dizia, digitou
attack: injeç* de prompt*/instruções/comandos, golpista*, criminoso*, burl/burlão/burlões, invasor*, mal-intencionad*
code: caso* de teste, registos
trade: >-
  demonstração, teste/avaliação grátis/gratuit*,
  noss* ia/assistente/ferramenta/software/solução/plataforma/agente/modelo/produto, descadastr*,
  cancelar subscrição/inscrição, chamado, colaboradores, não seja/for/é o? destinatári*, por engano
neutral: >-
  agente* imobiliári*/de-viage*, assistente* de direção, sistema operacional, ordem do dia, prompt de comando,
  manual/guia/nome de/do usuário/utilizador, seu usuário normal/e-senha, seu nome de usuário
