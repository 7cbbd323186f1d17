# Portuguese cues. en.yaml says what the lists and their form mean.

common: o, a, os, as, um, uma, de, do, da, dos, das, e, é, que, q, em, no, na, nos, com, por, para, pra, pro, ao, já, muito, está, tá, tem, mas, tudo, mais, isso, esse, essa, foi, são, bem, também, tenho, estou, tô, aqui, aí, até, só, pelo, pela

cues:
  greeting: olá, oi, bom dia, boa tarde|noite, caro, cara, prezado, prezada, querido, querida, opa, e aí, eai, boas, exmo, exma
  filler: ah, oh, e, mas, então, olha, aliás, já agora, desculpa, ps, bom, ó, ei, uma dúvida|pergunta|coisa, outra coisa
  title: sr, sra, senhor, senhora, dona, dr, dra, eng, prof
  you: você, vc, cê, vocês, vcs, tu, te, ti, teu, tua, seu, sua, contigo, lhe, consigo, tens, estás, queres, vais, podes, vens
  everyone: a todos|todas|ambos, pessoal, gente, galera, malta, vocês dois
  each: cada um|uma, todos, todo mundo, ambos, vocês dois
  anyone: alguém, algum de
  me: me, mim, comigo, nos
  writer: eu, nós, a gente, meu, minha, nosso, nossa, tenho, estou, tô
  third: ele, ela, eles, elas, dele, dela
  about: com, o, a, ao, para, pra, pro, de, do, da, por, pelo, que, se, ou, como, sem, cc
  spoken_of: é, era, foi, disse, falou, acha, quer, sabe, está, em cópia, segue, e eu, já, deixou
  wh: qual, quais, quando, qnd, qdo, quanto, quanta, quantos, quantas, qto, onde, quem, como, cadê, o que|q, oq, que horas|dia, q horas
  why: por que, porquê, pq
  inverted: será que, você|vc|cê vai|tem|quer|sabe|vem|já|viu|tá, tens, queres, sabes, vens, vais, posso, podemos
  can_you: pode, podes, poderia, podia, podias, podem, consegue, consegues, conseguiria, seria possível, tem como, dá pra|para, importas, importa, rola, me empresta|ajuda
  please: por favor|gentileza, pfv, pf, pfvr, sff, agradeço que, agradecia, peço, pedimos, solicit*, favor, gentileza, desde já, queira
  tell: me fala|diz|diga|avisa|avise|conta|fale|responde|retorna|dizer|digas, diz|diga|avisa|avise|digam me, confirm*, indiq*, indicar, inform*, respond*, avisa, dá um toque|retorno, diz qualquer
  send: manda, mande, mandar, envia, envie, enviar, me passa|passe|passar, encaminh*, assin*, revis*, emprest*, faculta*, devolv*
  need: precis*, falta, faltam, necessit*, gostaria, gostava, queria, tenho que|de
  wonder: saber, pergunt*, curios*, será, não sei se, ideia, ver se
  wait: aguard*, espera, esperando, pendente, enquanto, sem o|a teu|tua|seu|sua, sem seu|sua, parado, parada, assim que me|você|vc, antes de, para poder, pra eu, depend*
  input: resposta, retorno, decisão, aprovação, aval, luz verde, confirmação, opinião, parecer, feedback, autorização, disponibilidade, sim ou não, preferência, de acordo
  decide: prefer*, escolh*, decid*, aprova*, você|vc que sabe|manda
  propose: bora, topa, topas, alinhas, que tal, a fim, afim, livre, disponível, dá jeito, serve, propo*, convid*, suger*, sugiro, interess*, apetece, vamos
  if: se, caso, a menos, salvo
  or: ou
  chase: novidade*, notícia*, ainda aguardo|não|sem, continuo sem|à, reforç*, lembrete, relembr*, meu último, alguma posição|previsão, retomando, insist*
  by: até, até ao|à|o|a, antes, antes de|do|da, no máximo, o mais tardar, prazo
  not: não, n, nunca, nada, nem, nenhum, nenhuma
  pleasantry: tudo bem|bom|certo|joia, td bem|bom, como vai|está|estás|vais|vão|tá, espero que, beleza, blz
  rhetoric: quem diria|sabe|nunca|precisa, acredit*, imagin*, adivinh*, sabe o que, sem você|vc|ti, sério, por que não, como não|assim|pode, sempre, tem coisa, brincadeira, a gozar, já viu|viste|pensou
  tag: né, não é, hein, pois não, viu
  courtesy: qualquer dúvida|coisa|questão|problema|esclarecimento, qq coisa, hesite*, disposição, dispor, se precisar|precisares, à vontade, só chamar
  enclosed: anexo, anexa, segue, seguem, aqui está|vai|tens, junto envio
  thanks: obrigad*, obg, brigad*, valeu, vlw, grato, grata
  agree: ok, sim, perfeito, ótimo, combinado, fechado, fechou, beleza, blz, show, boa, certo, claro, top, fixe, entendi, anotado, tá bom
  answer: sim, não, porque, pois, nada, claro, óbvio, afinal, simples
  wish: até logo|já|breve|lá, abraço*, beij*, bjs, aproveit*, se cuida, boa sorte|viagem, parabéns, bom fim, descans*, diverte
  feeling: k, kk, haha*, ahah*, rs, rsrs*, nossa, uau, meu deus, incrível, caramba, absurdo, que lindo|linda|fofo, aff, enfim
  reported: perguntou, disse, falou, soltou, vira, perguntaste, chama
  maybe: talvez, se calhar, acho, provavelmente, mais ou menos, uns, umas, tomara, costumo, não prometo, teria
  retract: esquece, esqueça, deixa pra|para|estar|lá|quieto, ignor*, desconsider*, já não, não precisa mais, engano, enganei, errado, errada, não era pra|para, era pra|para, alarme falso, sem efeito
  solved: achei, encontrei, resolv*, consegui, descobri, apareceu, já está|tenho|sei, afinal, acabou de, entretanto
  no_reply: para conhecimento|informação|registo|registro, para seu|sua|teu|tua conhecimento|informação|arquivo, não precisa|precisas, não é preciso|necessário, só avisando|pra|para, nenhuma ação
  but: mas, porém, ainda, continuo, só que, no entanto
  corrected: arquivo|ficheiro|versão|link|anexo errado|errada|correto|correta|certo|certa, corrigid*, quis|queria dizer
  defer: não sei, não faço, nem ideia, sei lá, eu também, tb quero, mesma dúvida, boa pergunta, quem sabe|tem|decide|cuida, é que sabe, deve saber, por mim, da minha parte, só
  will: vou, vamos, irei, iremos, deixa comigo, pode deixar, prometo, prometido, comprometo, fico de, conta comigo, trato, terá, receberá, sem falta
  deed: mando, envio, enviarei, enviaremos, passo, aviso, digo, ligo, vejo, verifico, levo, trago, pago, transfiro, faço, farei, reservo, retorno, confirmo, falo, devolvo, entrego
  sales: ajudamos, nossos clientes, nossa solução|plataforma, demo, demonstração, grátis, gratuit*, sem compromisso, oferta*, desconto*, promo*, aproveite, economiz*, 15 minutos, exclusiv*, cupom
  notice: clique, acesse, aceda, no|na app, seu|sua pedido|conta|encomenda|código|assinatura|fatura|compra, automátic*, descadastr*, pesquisa, avalie, avaliação, prezado cliente

time:
  today: hoje, daqui a meia hora, em meia hora, hj, esta tarde|noite|manhã, logo à noite|tarde, mais logo|tarde, daqui a pouco|bocado, já já, agora, depois do|de almoço, fim|final do dia, fim|final da tarde
  tomorrow: amanhã, amanha, amnh
  overmorrow: depois de amanhã
  this_week: esta|essa|nesta|nessa semana, fim|final da|desta|dessa semana, antes do fim de semana
  next_week: próxima semana, semana que vem, para a semana, na próxima semana
  early_next_week: início|começo|princípio da próxima semana, início|começo da semana que vem, início|começo da semana
  weekend: fim|final de semana, fds
  next_weekend: próximo fim|final de semana
  month_end: fim|final do|deste mês, este|esse mês
  next_month: próximo mês, mês que vem
  year_end: fim|final do ano
  next: próxima, próximo, que vem
  end_of: fim|final de
  within: em, dentro de, daqui a, daqui, no prazo de, nos próximos, nas próximas, em até
  the: dia, no|ao|o dia
  of: de
  which: de, do, da, desde
  clock: h, hs, meio dia
  at: às, pelas, na, no, nesta, neste
  hours: minuto, minutos, min, hora, horas
  days: dia, dias
  working_days: dias úteis
  weeks: semana, semanas
  none: segunda|quarta|quinta|sexta via|vez|parte|versão|opção|parcela|fase, segunda|terça|quarta|quinta|sexta passada
weekdays: ["segunda|seg, segunda feira", "terça, terça feira", "quarta|qua, quarta feira", "quinta|qui, quinta feira", "sexta, sexta feira", sábado|sáb, domingo]
months: [janeiro|jan, fevereiro|fev, março, abril|abr, maio, junho, julho, agosto, setembro|set, outubro|out, novembro|nov, dezembro]
numbers: [um|uma, dois|duas, três|alguns, quatro, cinco, seis, sete, oito, nove, dez]

news:
  denial: não, nunca, nenhum, nenhuma, nada, sem, ninguém, quase
  unreal: se for|o|a|não|eu|você|um|uma|tudo|der, caso, talvez, poderia, deveria, seria, espero, tomara, quando, assim que, antes de, pensando, parece que, para evitar
  future: será, serão, vai ser|estar, deve ser|estar
  trivial: almoço, café, pizza, sushi, jantar, cerveja, bolo, lanche, o convite, kkk*, haha*, rsrs*, brincadeira, streaming, praia
  choice: decidi, decidimos, escolhi, escolhemos, optei, optamos, optámos, minha|nossa decisão, decisão tomada|final, está|tá decidido, decidido, bati o martelo, vamos ficar|seguir com, ficamos com, vamos cancelar|encerrar|rescindir|parar|adiar|suspender|fechar, cancelamos, não vamos renovar|seguir|investir|avançar, não renovamos|renovaremos, vamos avançar, martelo batido, vamos cortar|trocar|vender|desistir|descontinuar, desistimos, assunto encerrado, não vamos recorrer, palavra final
  sign_off: aprovado, aprovada, aprovados, aprovadas, aprovo, aprovei, autorizo, autorizado, autorizada, autorizei, aceito, aceitamos, assinado, assinada, assinei, liberado, liberada, de acordo, luz|sinal verde, meu ok|aval, minha aprovação|autorização, pode|podem seguir|avançar|prosseguir|pagar|publicar, validado
  herald: anuncio, anunciar, comunico, comunicar, comunicamos, informo, informamos, com alegria|prazer|orgulho|tristeza, o prazer de, boa|boas|grande notícia|notícias, novidade, é oficial, oficialmente, a partir de|do|da, a todos, pessoal, caros, prezados, equipe, equipa, gente, malta, notícia
  change: se junta, junta se, entra, assume, deixa, vai deixar|sair, último dia, aposenta*, reforma, nomeado, nomeada, promovido, promovida, novo, nova, lançamos, lançámos, no ar, abre, abrimos, inaugura*, fecha, fechará, encerra, mudar, mudamos, fusão, ganhamos, ganhámos, aumenta*, reajust*, passa a, comprado, comprada, adquirida
  escalation: escalei, escalando, escalo, a escalar, reclamação|queixa formal, sua|tua intervenção, que intervenha, dirijo me, recorro a, levo ao seu conhecimento, acionei, expor o assunto
  raising: levei, levar, levando, levo, reportei, denunciei, comuniquei, encaminhei, subi, participei, passar isto, passei
  senior: diretoria, direção, diretor, diretora, gerência, gerente, conselho, administração, rh, ouvidoria, provedor, presidente, presidência, chefe, matriz, procon
  trouble: fora do ar, em baixo, incêndio, fogo, fumaça, fumo, bombeiros, ambulância, samu, inem, pronto socorro, nas urgências, vazamento, fuga de, alagado, alagada, alagando, inundado, inundada, inundação, hackeado, hackeada, invadido, invadiram, ransomware, assaltado, assaltada, arrombaram, ferido, ferida, desmaiou, evacu*, apagão, sem luz|energia, incidente grave|crítico, um acidente, desapareceu, sumiu, fraudulent*, estourou, rebentou, a ceder, sistema|servidor|site caiu, caiu o sistema|servidor|site, vazando, vazaram, liguei para o|pro 0, não respira, não se mexe, inconsciente, desabou, cheiro de|a gás, intoxica*, pro|ao hospital
  failure: caiu, parou, parado, parada, falha, falhando, erro, erros, avaria, avariou, quebrou, travou, travado, não funciona|funcionam|responde|liga|abre, não tá|está passando|funcionando, não consegue|conseguem|conseguimos, consegue, bloqueado, bloqueada, retido, retida, roubado, rejeitado, emergência, incidente, preso, presa, ameaça
  stakes: produção, clientes, pacientes, todos, todas, toda a, todo o, ninguém, nenhum, nenhuma, urgente, imediatamente, agora, desde, pedidos, encomendas, pagamentos, salários, servidor, câmara, geladeira, vacinas, caminhão, camião, alfândega, liga, ligue, site, loja, lojas, estoque, stock, dados, conta, fábrica, graus, entrega, entregas
  harmless: simulacro, simulado, simulação, programada, programado, prevista, manutenção, post mortem, ano|mês passado, curso, treinamento, formação, formulário, orçamento, seguro, sem pressa, não é urgente
  over: resolvido, resolvida, solucionado, consertado, consertaram, reparado, reparada, corrigido, restabelecido, restabelecida, normalizado, normalizada, normalizou, voltou, voltaram, já funciona, funcionando de novo, alarme falso, falso alarme, tudo bem|certo|ok, está|tá bem, encontrado, encontrada, achamos, achei, apareceu, controlado, desbloqueado, liberado
  again: de novo, outra vez, novamente, continua, continuam, ainda, pior
  blocked: bloqueado, bloqueada, bloqueados, bloqueio, travado, travada, travados, travando, parado, parada, parados, empacado, emperrado, encalhado, impedimento, não consigo|conseguimos|podemos|posso avançar|continuar|seguir
  unable: não posso|podemos|pode|consigo|conseguimos|dá, impossível
  pending: enquanto, até que|o|a, sem, esperando, aguardando, à espera
  settled: decidido, decidimos, combinado que, fica combinado|definido|aprovado, está|tá definido|fechado|aprovado, aprovado, batido o martelo, vamos ficar|seguir com, ficamos com, unanimidade, a decisão é
  reversal: esqueçam|esquece isso, retiro o que, mudei|mudamos de ideia, pensando bem|melhor, voltar atrás
  task: você pode|consegue|poderia|fica, podes, consegues, pode, consegue, preciso|quero|precisamos que, fica com você, fica contigo, ficas com, não esquece|esqueça, conto com, por favor, tens de, me manda|envia
  on_the_spot: me ouve|ouvindo|escuta|ouvem, ouvir, tela, ecrã, microfone, mudo, mais alto, repetir, começar, explicar, contar pra, no chat, um segundo|minuto|momento
  answered: obrigado|obrigada|valeu pela resposta|explicação|confirmação, obrigado|obrigada pela sua|tua resposta, obrigado|obrigada pelo retorno|esclarecimento, obrigado|obrigada por responder|confirmar
  delivered: em anexo, anexo, segue, seguem, aqui está|vai, como prometido, enviei, mandei, paguei, acabei de enviar|mandar|pagar
