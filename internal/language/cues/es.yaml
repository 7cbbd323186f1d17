# Spanish cues. en.yaml says what the lists and their form mean.

common: el, la, los, las, un, una, de, del, al, y, es, que, q, en, con, por, para, pa, lo, se, ya, muy, está, están, hay, pero, todo, más, esto, eso, esta, este, he, ha, son, bien, también, tengo, estoy, fue, así, aquí, hasta, ¿, ¡

cues:
  greeting: hola, buenas, buenos días, buenas tardes|noches, buen día, estimado, estimada, querido, querida, oye, che, ey
  filler: ah, oh, y, pero, bueno, pues, por cierto, entonces, perdona, perdón, pd, además, mira, una cosa|pregunta|duda|consulta, otra cosa
  title: sr, sra, señor, señora, don, doña, dr, dra, lic, ing, profe
  you: tú, te, ti, tus, contigo, vos, usted, ud, ustedes, os, vosotros, le, tuyo, tuya, tienes, tenés, eres, estás, quieres, querés, vas, has, sabes, puedes, podés, vienes
  everyone: a todos|todas|ambos, chicos, chicas, equipo, gente, los dos
  each: cada uno|una, todos, ambos, los dos
  anyone: alguien, alguno, alguna de
  me: me, nos, mí, conmigo
  writer: yo, nosotros, mi, mis, nuestro, nuestra, tengo, estoy
  third: ella, ellos, ellas, les
  about: con, a, para, de, por, que, si, o, como, sin, según, cuando, cc
  spoken_of: es, era, ha, había, dijo, dice, piensa, quiere, sabe, tiene, va, está, en copia, y yo, me dijo|dio|dejó, ya
  wh: cuál, cuáles, cuándo, cuánto, cuánta, cuántos, cuántas, dónde, quién, quiénes, cómo, a|en|de|con qué|q, qué hora|día|tal|te|prefieres
  why: por qué|q, xq, pq
  inverted: tienes, tenés, tendrías, sabes, sabés, quieres, querés, vienes, venís, vas a, has, pudiste, puedo, podemos
  can_you: puedes, podés, podrías, podría, podrían, puede, pueden, podéis, sería posible, te|le importa|importaría|molesta, me prestas|pasas|mandas|dejas|haces|ayudas|das|dices
  please: por favor|fa, porfa*, xfa, ruego, rogamos, agradecer*, favor de, de antemano, sírvase
  tell: dime, decime, dígame, díganme, decidme, dinos, avísa*, avíse*, cuéntame, contame, confírm*, indíc*, indíq*, respónd*, contést*, me|nos digas|diga|dices|avisas|avises|decís, hazme|hágame|házmelo saber, escríbeme, decirme, aclár*
  send: mánda*, mánde*, envía*, envíe*, pása*, pases, remit*, facilit*, firma*, revisa*, présta*, dame, hacer llegar
  need: necesit*, falta, faltan, hace falta, quisiera, quería, gustaría, preciso, ocupo, requer*, tengo que
  wonder: preguntaba, saber, conocer, curiosidad, preguntarte, consultarte, no sé si, idea
  wait: espera, esperando, espero tu|su, pendiente*, atento, atenta, hasta que, sin tu|su, parado, parada, en cuanto me, antes de, para poder
  input: respuesta, decisión, aprobación, visto bueno, luz verde, confirmación, opinión, comentarios, autorización, conformidad, disponibilidad, sí o no, preferencia
  decide: prefier*, prefer*, elig*, eleg*, decid*, escog*, aprueb*, tú mandas|dirás
  propose: te|le|os apetece|parece|viene|va|late|animas|apuntas|sirve|queda|encaja|tinca, libre, disponible, propon*, invit*, quedamos, interesa*, y si
  if: si, en caso, a menos, salvo
  or: o, u
  chase: novedad*, noticia*, sigo esperando|sin, seguimos sin|esperando, insist*, recordatorio, mi último|anterior, sabes algo, retomo, reitero
  by: antes, antes de|del, a más tardar, como tarde|máximo, hasta, fecha límite, plazo, para
  not: no, nunca, nada, ni, ningún, ninguna, tampoco
  pleasantry: qué|q tal, cómo estás|está|andas|va|vas|están, todo bien, espero que, qué onda|hubo
  rhetoric: quién iba|lo|diría|sabe, creer, crees, imagín*, adivin*, sabes qué, sin ti|vos, en serio, por qué no, cómo no, siempre, qué más, a quién se, acaso, será posible, broma
  tag: verdad, eh, a que, viste, cierto
  courtesy: cualquier duda|cosa|consulta|problema, dudes|dude en, disposición, necesitas|necesita algo, lo que necesites, a la orden
  enclosed: adjunt*, aquí tienes|tiene|va, te|le dejo, tenga en cuenta
  thanks: gracias, grax, agradezco, crack
  agree: ok, vale, dale, perfecto, genial, listo, de acuerdo, claro, va, bárbaro, estupendo, entendido, hecho, de una, anotado, sale
  answer: no, sí, porque, pues, resulta, nada, claro, obvio, para nada
  wish: nos vemos, hasta luego|pronto, un abrazo|beso, besos, disfrut*, cuídate, suerte, felicidades, enhorabuena, buen viaje|finde, descansa, saludos, que tengas|te
  feeling: jaja*, jeje*, guau, wow, increíble, madre mía, dios, uf, qué bonito|lindo|pasada|locura|fuerte, en fin
  reported: preguntó, dijo, dice, soltó, suelta, preguntabas, titula*, llama
  maybe: quizá*, tal vez, a lo mejor, igual, capaz, creo, más o menos, ojalá, suelo, hubiera, no prometo
  retract: olvída*, olvide, déjalo, dejá, ignor*, ya no, no hace falta, equivoqu*, no era para, era para, por error, falsa alarma, no he dicho, no dije, ni caso, no te preocupes|molestes, no busques, omis*
  solved: encontr*, resuelto, resolv*, solucion*, arreglado, ya está|lo|la|me, apareci*, al final, acaba de
  no_reply: para tu|su información|conocimiento|archivo, para que sepas|lo, no tienes|tiene que, no es necesario, no requiere, solo avis*, informativo
  but: pero, aunque, sigo, todavía, aún, eso sí, sin embargo
  corrected: archivo|versión|enlace equivocado|equivocada|correcto|correcta, corregid*, errata, quise|quería decir
  defer: ni idea, no sé, no lo sé, no estoy, yo también, misma duda|pregunta, buena pregunta, sabrá, lo sabe|tiene|lleva|decide, por mí, por mi parte, solo
  will: voy|vamos a, te|le|os lo|la|los|las, me encargo|ocupo|comprometo, nos encargamos, prometo, prometido, cuenta conmigo, déjamelo, tendrás, tendrá, recibirá*, sin falta
  deed: mando, envío, enviar*, paso, aviso, digo, llamo, llamar*, miro, reviso, llevo, traigo, pago, transfiero, reservo, preparo, confirmo, escribo, hago, haré, cuento
  sales: ayudamos, nuestros clientes, nuestra solución|plataforma, demo, gratis, gratuit*, sin compromiso, oferta*, descuento*, promo*, aprovech*, ahorr*, 15 minutos, exclusiv*, publi
  notice: clic, pulsa, pulse, inicia|inicie sesión, la app, tu|su pedido|cuenta|paquete|código|suscripción|factura|extracto, automátic*, baja, encuesta, estimado cliente

time:
  today: hoy, en media hora, esta tarde|noche|mañana, ahora mismo, ahorita, enseguida, al rato, en un rato, más tarde, después de comer|almorzar, final|fin del día, al mediodía
  tomorrow: mañana, mñn, mñna
  overmorrow: pasado mañana
  this_week: esta semana, final|finales de semana, final|finales de la|esta semana, antes del finde, antes del fin de semana
  next_week: próxima semana, la próxima semana, semana que viene|entra, la semana que viene|entra, la semana próxima, la otra semana
  early_next_week: principios|inicios|comienzos de semana, principios|inicios|comienzos de la próxima semana, principios|inicios|comienzos de la semana que viene
  weekend: finde, el|este finde, el|este fin de semana
  next_weekend: próximo finde, próximo fin de semana, el finde que viene
  month_end: fin|final|finales de|del mes, este mes
  next_month: próximo mes, el mes que viene
  year_end: fin|final|finales de año
  next: próximo, que viene
  end_of: finales|fin|final de
  within: en, dentro de, en un plazo de, en los próximos, en las próximas
  the: el, del, día, el día
  of: de
  which: de, del, desde
  clock: h, hs, mediodía
  at: a las|la, las, sobre las, este
  hours: minuto, minutos, min, hora, horas
  days: día, días
  working_days: días hábiles|laborables
  weeks: semana, semanas
  none: por|en|de|a la mañana, lunes|martes|miércoles|jueves|viernes|sábado|domingo pasado
weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
months: [enero|ene, febrero|feb, marzo, abril|abr, mayo, junio, julio, agosto, septiembre|sept, octubre|oct, noviembre|nov, diciembre|dic]
numbers: [un|una, "dos, un par de", tres|unos, cuatro, cinco, seis, siete, ocho, nueve, diez]

news:
  denial: no, nunca, ningún, ninguna, nada, sin, nadie, casi, tampoco
  unreal: si se|lo|la|el|no|me|te|nos|un|una|hay|todo, en caso, por si, quizá, quizás, tal vez, a lo mejor, podría, podríamos, debería, sería, espero, ojalá, cuando, en cuanto, antes de, pensando, parece que, para evitar
  future: será, serán, estará, va a ser|estar
  trivial: almuerzo, comer, café, pizza, sushi, cena, cañas, tarta, bocadillo, churros, la invitación, jaja*, broma
  choice: he|hemos decidido|elegido|optado, decidí, decidimos, elegí, mi|nuestra decisión, decisión tomada|final, está|queda decidido, decidido, nos quedamos con, me quedo con, vamos con, vamos a cancelar|cerrar|parar|rescindir|dejar|aplazar, cancelamos, rescindimos, paramos, aplazamos, descartamos, cerramos la|el, no renovamos|renovaremos|seguimos|seguiremos, no vamos a renovar|seguir|invertir, seguimos adelante, se cancela, no se hable más, suspendemos, retiramos, dejamos de, vamos a cortar|suspender|retirar|cambiar|vender|comprar, mi última palabra, rechazamos, rompemos con, vamos a juicio
  sign_off: aprobado, aprobada, aprobados, aprobadas, apruebo, autorizo, autorizado, autorizada, acepto, aceptamos, aceptado, aceptada, visto bueno, luz verde, firmado, firmada, firmados, firmé, mi conformidad|aprobación|ok|autorización, conforme, puedes|podéis|puede|pueden proceder, proceda, procedan
  herald: anuncio, anunciar*, os|les|le comunico|informo|comunicamos|informamos, comunicar*, me complace|alegra, nos complace|alegra, buenas|gran|triste noticia|noticias, es oficial, oficialmente, a partir del|de, desde hoy|el, a todos, estimados, queridos, equipo, familia, chicos, les|os aviso, atención
  change: se incorpora|incorporará|une|jubila, nos deja, deja la|el, último día, nombrado, nombrada, nuevo, nueva, lanzamos, lanzado, ya está disponible|online|en, abre, abrimos, abrirá, cierra, cerrará, cerramos, mudamos, trasladamos, traslada, fusion*, ganado, suben, subirán, pasa a, dejo la, publicada, queda a cargo
  escalation: escalo, escalando, elevo, elevado, queja|reclamación formal, su|tu intervención, que intervenga|intervengas, me dirijo a usted, acudo a, pongo en su conocimiento, recurro a, escalé, escalado a|el|la, traslado el caso, pongo en conocimiento
  raising: llevado, llevé, llevo, trasladado, reportado, denunciado, informado, subido, comunicado, planteado
  senior: dirección, director, directora, gerencia, gerente, consejo, junta, rrhh, recursos humanos, defensor, inspección, jefe, jefa, presidente, presidenta, comité, central, auditoría
  trouble: se ha caído el|la, se cayó, está|están caído|caída|caídos, fuera de servicio, incendio, fuego, humo, bomberos, ambulancia, a|en urgencias, fuga de, inundado, inundada, inundando, inundación, hackeado, hackeada, ransomware, ciberataque, han robado, herido, herida, desmayado, evacu*, apagón, sin luz, incidente grave|crítico, un accidente, desaparecido, desaparecida, fraudulent*, vaciando la cuenta, reventado, avería general, escalo, llamado al 0, no respira, inconsciente, derrumb*, olor a gas, intoxica*, al hospital, robo
  failure: avería, averiado, averiada, caído, caída, falla, fallando, fallo, error, errores, no funciona|funcionan|responde|arranca|carga|encuentro, no puede|pueden|podemos, bloqueado, bloqueada, parado, parada, roto, rota, retenido, rechazado, emergencia, incidencia, atrapado, atrapada, amenaza, perdido, cifrados, parada, filtrado, filtración
  stakes: producción, clientes, pacientes, todos, todas, toda la, todo el, nadie, ninguna, ningún, urgente, inmediatamente, ya mismo, ahora mismo, desde, pedidos, pagos, nóminas, servidor, cámara, camión, aduana, llámame, llama, web, tienda, tiendas, stock, datos, cuenta, planta, línea, grados
  harmless: simulacro, simulación, programado, programada, previsto, mantenimiento, post mortem, año|mes pasado, curso, formación, formulario, presupuesto, seguro, sin prisa, no es urgente, curiosidad, precio
  over: resuelto, resuelta, solucionado, solucionada, arreglado, arreglada, restablecido, restablecida, reparado, reparada, recuperado, ya funciona|funcionan|va|apareció|volvió, vuelve|vuelven a funcionar, ha vuelto, normalidad, falsa alarma, todo bien, todo en orden, está bien, encontrado, encontrada, controlado, apagado, cerrada la, desbloqueado, liberado
  again: otra vez, de nuevo, sigue, siguen, todavía, aún, peor
  blocked: bloqueado, bloqueada, bloqueados, bloqueo, bloquea, atascado, atascada, atascados, parado, parada, parados, paralizado, paralizada, frenado, estancado, en punto muerto, no podemos|puedo avanzar|seguir
  unable: no puedo|podemos|puede|pueden, no se puede, imposible
  pending: hasta que, sin, esperando, mientras no, a la espera
  settled: decidido, decidimos, acordado, acordamos, queda aprobado|cerrado, aprobado, quedamos en, nos quedamos con, vamos con, unanimidad, la decisión es, todos de acuerdo
  reversal: olvidad|olviden|olvida eso, lo retiro, cambiado de idea|opinión, pensándolo bien, marcha atrás
  task: puedes, podrías, puede usted, necesito|quiero|necesitamos que, te encargas|ocupas|toca, encárgate, ocúpate, acuérdate, no te olvides, cuento contigo, por favor, tienes que, mándame, envíame, pásame
  on_the_spot: me|nos oyes|oís|escuchas|escucháis, pantalla, micro, micrófono, más alto, repetir, empezar, contarnos, explicarnos, nos cuentas|explicas, el chat, un segundo|momento
  answered: gracias por tu|su|la|vuestra respuesta|explicación|aclaración|confirmación, gracias por responder|contestar|confirmar|aclararlo
  delivered: adjunto, adjunta, aquí tienes|tiene|va|está, como prometí, he enviado|pagado|reservado|firmado|mandado, acabo de enviar|mandar|pagar
