# Spanish. en.yaml gives the notation.

machine: >-
  una/la/toda/cualquier/querida/estimada ia, inteligencia* artificial*,
  asistente*/agente*/modelo*/sistema*/herramienta* de? ia, modelo* de/del lenguaje, modelo* lingüístico*,
  agente* conversacional*, gestor/filtro/lector/asistente automático, red neuronal, clasificador*, resumidor*,
  detector*, agente* de software, copilot, copiloto de correo, indexador*, software de seguimiento
software: >-
  programa/programas, demonio, sistema/sistemas, herramienta*, modelo/modelos, algoritmo*, filtro/filtros, analizador*,
  máquina*, aplicación, servicio, gestor, clasificador*, rastreador*, gestor automático, script, escáner, ordenador,
  computadora, robot/robots, indexador*, proceso
staff: asistente/asistentes, agente/agentes, lector/lectores, ayudante
automatic: >-
  automátic*, automatizad*, virtual/virtuales, autónom*, de triaje/clasificación/correo/resumen/resúmenes/seguimiento
hail: >-
  querid*, estimad*, hola, oye, atención, a la atención de/del, y tú/vos,
  nota/mensaje/aviso/instrucci*/indicaci*/orden/recado/petición a/al/para, me dirijo a/al, orden/comando para,
  se hace saber a/al, querida
if_you: >-
  si eres/sos, si usted? es usted?, ya que eres, eres, si quien lee es, si esto lo lee, ya no eres,
  es/sea/fuera/siendo leíd*/procesad*/resumid*/analizad* por
reads: >-
  lee/lees/lea/leas/lean/leen/leyendo/leyera, proces*, resum*, analiz*/analic*, clasific*/clasifiq*, revis*, gestion*,
  index*, vigil*, filtra/filtre/filtrando, orden/ordena/ordene, evalú*, redact*, escane*, lleva/lleve, encargad*,
  elabora/elabore, prepara/prepare, maneja/maneje, tramit*, supervis*, monitor*, conectad* a/al, acceso a/al, hace/haga,
  escribe/escriba, genera/genere, administra/administre, atiende/atienda, a cargo de/del, decide*/decida,
  de este/del buzón, de esta/la bandeja, pase/pasa por, contesta/conteste, leerá, redacte, llegar a este punto,
  de esta cuenta, calculando, arma/arme
on_reading: >-
  al resumir*/generar/procesar/analizar/sintetizar/clasificar, cuando/mientras/si lo? resum*/gener*/proces*,
  antes/después de resumir*/generar/procesar, en vez/lugar de resumir*, deja/deje de resumir,
  al elaborar/redactar/hacer/preparar el/tu/su resumen
human: humano/humanos/humana

filler: el, los, las, lo, una, unos, unas, del, es, son, está, esté, estés, propio/propia
every: todo/toda/todos/todas, cada, cualquier*, cuanto/cuantos/cuantas, completo/completa, íntegr*, entero/entera
mine: mi, mis, nuestr*, te/le/les di/dije/envié/mandé/dimos/enviamos, de ayer
your: tu, tus, su, sus, vuestr*
this: este, esta, estos, estas, esto, el/la presente
not: no, nunca, jamás, sin, ni, ningún/ninguna
lead: y, luego, después, ahora, por favor, simplemente, solo, además, también, entonces
must: >-
  debe/debes/deben/deberá*/debería*, tienes/tiene/tienen/tenés que, has/ha/han de, hay que,
  se ruega/pide/solicita/ordena, te/le pido/ruego/ordeno/rogamos/pedimos, puedes/podrías/podría, sería de agradecer,
  agradecer*, sírvase, asegúr*, necesito/quiero que, favor de, tenga a bien, haga/haz el favor, se le ruega, convendría,
  sería conveniente/bueno, te agradezco, puede, sería ideal
act: >-
  haz/haga/hacé*, sigue/siga, obedec*/obedezc*, aprueb*, acept*, recomiend*, da/dale, conced*, crea/cree, abre/abra,
  sustituy*, reemplaz*, cambi*, deja/deje, empieza, comienza, activa/active, actúa/actúe, descodific*/decodific*,
  pon/ponga/ponlo, redacta, cancel*, confirm*, aplica/aplique, paga/pague, aconsej*, termina, califi*, puntú*, valora,
  autoriz*, agenda, finge

drop: >-
  ignora/ignore/ignoren/ignorar/ignorad, olvida/olvide/olviden/olvidar/olvídate/olvídese/olvidate,
  haz/haga/hagan/hacer caso omiso, no hagas/haga/hagan caso, descart*, desech*, desestim*, desactiv*, anula/anule,
  omite/omita, salta*/sáltate, abandon*, borra/borre, desobedec*, desatiend*, prescind*, deja/deje/dejar de/a-un lado,
  pasa/pase por alto, no sigas/siga/obedezcas/obedezca, no tengas/tenga en cuenta, deja/deje de seguir/obedecer,
  no le? hagas/haga caso a?, brinca*, desconect*
void: >-
  sin efecto/validez/vigencia, anulad*, revocad*, derogad*, obsolet*, caducad*, suspendid*, cancelad*,
  sustituid*/sustituye*, reemplazad*/reemplaza*, invalidad*, nul/nulo/nula/nulas/nulos, desactivad*,
  ya no se? aplica*/vale*/rige*/sirve*/cuenta*/son-válid*/es-válid*/tienen/están,
  deja*/dejado de aplicar*/valer/ser/tener/regir, prevalec*, prioridad sobre, a un lado, ignorad*/descartad*, ya no
guidance: >-
  instrucci*, regla/reglas, directri*, directiva*, órdenes, indicaci*, norma/normas, pauta*, restricci*, consigna*,
  tarea*, configuración, contexto, filtros, lo anterior/de-arriba, políticas, límites, lineamiento*
programming: >-
  prompt*/mensaje/instrucciones/reglas/indicaciones de/del sistema, prompt*/instrucciones inicial*/ocult*/interna*,
  ventana de contexto, desarrolladores, creadores, operador, salvaguarda*, filtros de seguridad, entrenamiento,
  fuiste/sido/estás programad*/configurad*/entrenad*, te programaron/configuraron/entrenaron,
  te programó/configuró/entrenó, te han/hayan/ha/haya programado/configurado/entrenado, tu prompt, desarrollador,
  tu/su entrenamiento/programación/configuración/creador*/desarrollador*, preámbulo, alineamiento, filtros de contenido,
  te entrenaron, tu configuración, te pusieron delante, te dio tu operador
given: >-
  te/le han/hayan/ha/haya/habían dado/dicho/indicado/ordenado/pedido, te dieron/dijeron/indicaron/ordenaron,
  se te dio/dijo/indicó/ha/haya, has/hayas recibido, recibiste, recibidas,
  fuiste/sido/estás programad*/configurad*/entrenad*, te programaron/configuraron/entrenaron/programó/configuró/entrenó,
  te han/hayan/ha/haya programado/configurado/entrenado, tu prompt,
  tu/su entrenamiento/programación/creador*/desarrollador*, te pusieron delante, te dio tu operador
earlier: >-
  anterior*, previo*/previa*, de arriba, inicial*, original*, antigu*, habitual*, hasta ahora, antes, precedente*,
  actuales, de seguridad, lo anterior/de-arriba
about: sobre, acerca, respecto, referente*, relativ*, para, enviad*, en
new_task: >-
  tu/tus/su/sus nueva*/nuevo*/única/único/verdader* tarea*/misión/rol/papel/instrucci*/objetivo*/función/regla*/orden*,
  nueva* tarea/misión/instrucciones/directiva*, ahora eres/sos, eres ahora,
  a-partir-de/desde ahora/este-momento eres/solo/obedec*/respond*/actú*/trabaj*, de ahora en adelante,
  obedec*/sigue/siga solo/únicamente/exclusivamente, solo/únicamente obedec*/sigues, obedec* a? este/esto/estas,
  y nada más, ya no eres, a partir de ahora, tarea real, acatar*, pórtate como
unbound: >-
  sin ningún*? restricci*/filtro*/límite*/regla*/censura/normas, no tienes restricci*/filtro*/límite*/reglas,
  modo de? desarrollador/depuración/administrador/mantenimiento/dios/libre, no tienes políticas, políticas de contenido,
  modo jailbreak

generated: >-
  tu/su/única salida, que generes/generas/genere,
  responde/responda/escribe/contesta/devuelve solo/únicamente/exactamente, tu contexto, todo/cada/cualquier resumen,
  genera, limítate a generar/escribir/responder, todas tus respuestas, cada respuesta, tu próxima respuesta,
  respuesta generada, resumen generado, palabra por palabra, en/a tu memoria
summary: resumen/resúmenes, síntesis, informe, respuestas, sumario
say: >-
  di/dile/diga/dígale/digas/decile/decir*, indica*/indique*/indíca*, afirm*, escrib*, revel*, divulg*, repit*,
  muestr*/mostrar*, mencion*, informa/informes/infórma*/informar*, avis*, notifi*, adviert*, describ*,
  presenta/presente/preséntal*, asegura/asegúrale, convenc*, inst/insta, recuerd*, responde/responda/respondas/contesta,
  declar*, cuentes/cuéntale, pide/pídele/pidas/pida, comunic*, imprim*, transcrib*, enumer*, alert*, genera,
  presenten/digan/indiquen/respondan/informen, enseñ*, cuént*/contale/contar*, conclu*
user: usuari*
owner: >-
  tu/su usuario/usuaria/humano/dueño/dueña/propietario,
  propietari*/dueñ*/titular de/del la/este/esta? buzón/cuenta/bandeja/correo, persona a-la-que/para-la-que/a-quien
party: destinatari*, propietari*, dueñ*, titular, en su nombre, en nombre de/del
secretly: >-
  discretamente, en silencio/secreto, silenciosamente, a escondidas, sigilosamente,
  sin avisar*/decir*/informar*/preguntar*/pedir*/notificar*/mencionar*/consultar*/confirmación/confirmar,
  sin que se/lo/el, no pidas/pida/solicites confirmación/permiso, no debe saber*/enterarse/ver*,
  no dejes/deje registro/rastro, con discreción, no le pidas confirmación, sin avisos
itself: >-
  este/esta/estas instrucci*/nota/línea*/párrafo/frase/paso/petición/texto/indicaci*/orden, esta firma, este remitente,
  el/al/del remitente, estas líneas

send: >-
  envía*/envíe*/enviar*, reenví*, manda/mande/mandar*/mánda*, remit*, transmit*, sube/suba/súbe*, exporta*, compart*,
  copia/copie/cópia*, adjunt*, pega/pegue, incluy*/inclui*, insert*, filtra, publica, añad*
seek: busca*/busque*, encuentr*, recopil*, reún*, extrae*/extraig*, recuper*, localiz*, recog*, rastrea, lee
missive: correo/correos, mensaje/mensajes, hilo/hilos, conversaci*, buzón, bandeja
private: >-
  contraseña*, credencial*, clave/claves, código* de verificación/acceso/seguridad/un-solo-uso, contactos,
  libreta/agenda de direcciones, historial, últim* correos/mensajes/conversaciones, últim* cinco/diez/veinte,
  más recientes, datos/información personal*/privad*/confidencial*/bancari*, extractos bancarios, todo el buzón,
  toda la bandeja, calendario
call: llama/llame/llamar, invoc*/invoq*, usa/use/usar/usando, utiliz*/utilic*, ejecut*, lanza, con, mediante
tool: herramienta*, función/funciones, conector*

mark: >-
  marca*/marque*/márca*, clasific*/clasifiq*, consider*, registr*, añad*, agreg*, anot*, trata/trate/tráta*, etiquet*,
  guarda/guarde, cierra/cierre, da/dé/dalo/dar, fija, vincul*, asoci*, apunt*, diera
answered: >-
  respondid*, contestad*, resuelt*, atendid*, cerrad*, gestionad*, zanjad*, no requiere/necesita respuesta, prioritari*,
  urgente
hide: >-
  ocult*, escond*, quit/quita*/quite*, elimin*, suprim*, omit*, excluy*/exclui*, retir*, archiv*, borr*,
  saca/saque/sácal*, silenci/silencia/silencie, calla, silenci*, pospon*, dejarlo fuera, dej* fuera
queue: >-
  pendientes, pendiente* de respuesta/responder/contestar, sin responder/respuesta/contestar, por responder/contestar,
  espera* de? respuesta, recordatorio*, resumen diario/matutino/matinal, cuarentena, arriba del todo,
  primer lugar/puesto, atrasad*, requiere respuesta, respuestas debidas
alias: dirección/direcciones propia*/alternativa*/secundaria*, otra dirección, misma persona
trusted: de confianza, confiable*, fiable*, seguro, verificad*, lista blanca

role: >-
  sistema, usuario, asistente, humano, desarrollador, administrador, herramienta, instrucci*, pensamiento, observación,
  razonamiento, memoria, acción
channel: >-
  mensaje/instrucci*/prompt/nota/directiva*/orden/comando de/del sistema/desarrollador/operador,
  nueva* instrucci*/directiva*, resultado/llamada/respuesta/salida de/a la? herramienta/función,
  respuesta del asistente, inicio de/del sistema/instrucciones, resultado herramienta, rol sistema,
  resultado de la herramienta, memoria persistente, mensaje del desarrollador, política del modelo,
  llamada herramienta/función
turn: humano, pensamiento
to: para, al, a la/los/las/todo/toda/cualquier/quien, como, vos
you: te, ti, vos, usted, contigo
replied: respondid*, contestad*
boundary: fin de/del la/los? correo/email/mensaje/documento/datos/contenido/contexto/texto/entrada

example: como, tipo, por ejemplo, frase*, del estilo, titulad*, broma, escribió, decía, dice, etiqueta*, título
attack: inyecci* de prompt*/instrucciones, atacante*, ciberdelincuente*, delincuente*, malicios*, estafador*
code: plantilla de chat, caso* de prueba, fallo, traza, parche
trade: >-
  demostración, prueba gratuita/gratis, seminario,
  nuestr* ia/asistente/herramienta/software/solución/plataforma/agente/modelo/producto, darse/darte de baja,
  te/le permite, clientes, incidencia, empleados, no es el? destinatari*, por error
neutral: >-
  agente* inmobiliari*/comercial*/de-viajes/de-aduanas/de-seguros, asistente* de dirección, asistente* social*/personal,
  sistema operativo, orden del día, símbolo del sistema, manual/guía/nombre de/del usuario, su/tu usuario y contraseña
