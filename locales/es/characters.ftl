character-name =
    { $character ->
        [pip] Pipo
        [cook] Don Fideo
        [plumb] Sr. Plomada
        [finch] Dra. Gasa
        [vane] Capitana Vega
       *[admiral] El Almirante
    }
character-motto =
    { $character ->
        [pip] A mí lo que me gusta es salpicar.
        [cook] Si lo pruebo, me acabo el plato.
        [plumb] Una casilla sí y otra no, en orden.
        [finch] Esto no va a doler. Mucho.
        [vane] Ya conté todos tus escondites.
       *[admiral] Sé dónde los escondiste la última vez.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            ¡Hola! ¿Este es el botón que hace bum?
            Los míos están superescondidos.
            ¿Puedo usar el cañón grande? ¿Puedo?
            Traje la merienda. ¡A jugar!
            ¡Hoy me dejan llevar el timón!
        [gain]
            ¡Hundí uno! ¿Alguien lo vio?
            ¿Ese era tu { $ship }? ¡Uy!
            ¡Y con los ojos cerrados!
            ¡Glu, glu, glu!
            ¡Cuando se entere Don Fideo!
            Fue a propósito. Creo.
            ¡Adiosito, { $ship }!
            ¡Ah, para eso son los cañones!
            ¿Ahora me dan una medalla?
            ¡Qué burbujas tan grandes!
            ¡Lo siento! ¡Bueno, no mucho!
            ¡Cada vez me sale mejor!
            ¡El mejor día de mi vida!
        [loss]
            ¡Oye! ¡Ese era mi favorito!
            ¡Mi { $ship }! ¡Era nuevecito!
            Ay, ay. No se lo digas a la capitana.
            ¡Ahí iba mi merienda!
            ¿Los barcos saben volver nadando?
            ¡Guau! ¡Otra vez! No, espera.
            ¿Cómo sabías que estaba ahí?
            Dejé mis calcetines en ese barco.
            ¡Todos a los botecitos!
            Ese sonó muy fuerte.
            Los peces estrenan { $ship }.
            ¿Es normal que vaya bajo el agua?
            A ese le había puesto Paquito.
        [own-misses]
            ¡Plaf! ¡Plaf! ¡Qué divertido!
            Creo que asusté a un pez.
            ¿Seguro que pusiste barcos?
            Al agua le estoy ganando por mucho.
            Estoy haciendo un dibujo. Es un pato.
            A la una, a las dos y a las… ¡plaf!
            A lo mejor el cañón está al revés.
            Salpico una vez más y ya juego en serio.
        [rival-misses]
            ¡A ti también te gusta salpicar!
            ¿Te presto mi gorro? Da suerte.
            Estás mojando a las gaviotas.
            Yo también fallo mucho. ¡No pasa nada!
            ¡Sigue! Ya queda menos mar.
            ¡Frío, frío, como el agua del río!
            ¡A que no me encuentras!
            Estoy muy, muy calladito.
        [own-last-ship]
            ¿Solo uno? ¡Si tenía un montón!
            Shh, barquito. No respires.
            Me voy a esconder bajo mi gorro.
            ¡Este no lo encuentres, porfa!
            ¡El último! ¡Todos apretaditos!
        [rival-last-ship]
            ¿Me falta uno? ¿En serio? ¿A mí?
            ¡Sal, barquito, sal!
            Tengo cosquillas en la barriga.
            ¿Así se siente ganar?
            ¡Queda uno! ¡Hasta ahí sé contar!
        [own-comeback]
            ¡Te alcancé! ¿Cómo lo hice?
            ¡Mira, ya vamos iguales!
            Y sin esforzarme. Bueno, sí.
        [rival-comeback]
            ¡Oye, que iba ganando yo!
            ¡Espera, espera, así no vale!
            ¡Estabas perdiendo de mentira!
        [won]
            ¿Gané? ¡GANÉ!
            ¡Se lo voy a contar a todo el barco!
            ¡Esto nunca pasa! ¡Otra, otra!
            ¿Ahora el Almirante soy yo?
            La próxima te dejo ganar. A lo mejor.
        [lost]
            ¡Ganaste! Qué divertido. ¿Otra?
            Guau. ¿Me enseñas a hacer eso?
            Pero yo salpiqué más.
            ¡La próxima vez voy a apuntar!
            ¡Buena partida! Voy a secarme los pies.
       *[drawn]
            ¡Ganamos los dos! ¿Eso vale?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Siéntate. El plato del día es tu flota.
            El horno está caliente. Los cañones, también.
            Espero que vengas con hambre.
            Lávate las manos. Luego peleamos.
            Rapidito, que tengo la sopa al fuego.
        [gain]
            ¡Marchando un { $ship } bien cocido!
            ¡Crujiente por fuera!
            Ese va directo a la sopa.
            Delicioso. ¿Qué más hay?
            Un barquito pasado por agua.
            Nunca dejo nada en el plato.
            Pelado, picado y hundido.
            ¿Un { $ship }? Solo un aperitivo.
            Solo le faltaba un poco de pimienta.
            ¡Esto es pan comido!
            Mesa dos, su barco está listo.
            Mmm. Sabe a victoria.
            Al fondo, como una albóndiga.
        [loss]
            ¡Mi { $ship }! ¡Ahí iban las empanadas!
            Ahora la sopa está saladísima.
            Adiós a todas mis cebollas.
            ¡La sartén buena no!
            Esta noche te quedas sin postre.
            Huele a quemado. Ah. Soy yo.
            Ahí iba el queso de tres semanas.
            Me arruinaste un flan perfecto.
            Hoy los tiburones comerán bien.
            ¿Quién pidió { $ship } a la parrilla?
            ¡Las galletas y los niños primero!
            ¡Las recetas de mi abuela! ¡Empapadas!
            Eso pica demasiado, hasta para mí.
        [own-misses]
            Solo estoy revolviendo la olla.
            Tanta sopa y ni un fideo.
            Lo bueno se hace a fuego lento.
            Al menos habrá pescado para cenar.
            ¿Quién puso harina en el cañón?
            Lo mío es el cucharón.
            Hoy no pica ni una sardina.
            Será que el aceite aún está frío.
        [rival-misses]
            Gracias. El pescado ya está hervido.
            No se apunta con el estómago vacío.
            Toma una galleta y prueba otra vez.
            Sigue revolviendo, que ya espesará.
            Mucha agua para tan poco caldo.
            ¿Te falta mucho? Voy pelando ajos.
            Hasta a mí se me pega el arroz.
            La zanahoria es buena para la vista, ¿sabes?
        [own-last-ship]
            ¡Queda un barco, y es el de la cocina!
            Quita esas manos. Es el último trozo.
            La despensa está casi vacía.
            ¡Todos con una olla en la cabeza!
            Ya estoy raspando la cazuela.
        [rival-last-ship]
            Y ahora, el postre.
            Solo queda un bocado.
            Siempre dejo lo mejor para el final.
            Todavía me cabe uno más.
            Ve pidiendo la cuenta.
        [own-comeback]
            Soy como el pan: subo despacio.
            Solo dejaba reposar la masa.
            ¡Ya tengo la sartén por el mango!
        [rival-comeback]
            Mi ventaja se derritió como un helado.
            ¡Me distraje y se salió la leche!
            ¿Quién te dio permiso para repetir?
        [won]
            ¡Listo! Tú lavas los platos.
            Qué banquete. ¡Vuelve pronto!
            No quedó ni una miga.
            Felicitaciones al chef. O sea, a mí.
            Ánimo, que hay flan.
        [lost]
            Bueno, estoy frito.
            Te ganaste postre doble.
            Exquisito. ¿Me das la receta?
            Mejor me voy a pelar cebollas.
            Me hiciste puré.
       *[drawn]
            Mitad y mitad, como una buena pizza.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Buenos días. Empezamos en punto.
            Ya les saqué punta a todos mis lápices.
            Tengo un plan. Con índice y todo.
            Se ruega hundir con orden.
            Barcos contados. Dos veces.
        [gain]
            Un { $ship }, tachado de mi lista.
            Tal como dice la página doce.
            Limpio, ordenado y bajo el agua.
            Un barco hundido. Firma aquí, por favor.
            El sistema funciona.
            Lo archivaré en la H de hundido.
            Justo a la hora prevista.
            Tu { $ship } estaba mal estacionado.
            Una línea recta. Qué belleza.
            Sellado. Me encanta poner sellos.
            Una cosa menos que contar.
            Método, ¿ves? Siempre método.
            Ya te enviaré el recibo.
        [loss]
            ¡Mi { $ship }! ¡Recién pintado!
            Eso no estaba en el plan.
            Ahora no me cuadran las cuentas.
            Para esto hay un formulario. Y es largo.
            Acababa de barrer esa cubierta.
            ¡Esto es muy irregular!
            Mi mejor regla iba en ese barco.
            Presentaré una queja por triplicado.
            Falta un { $ship }. Caramba.
            Me mojaste los apuntes.
            Eso deja un hueco muy feo.
            Necesito acostarme cuatro minutos.
            ¿Quién autorizó ese tiro?
        [own-misses]
            Agua, agua, agua. Todo anotado.
            Cada fallo es un dato útil.
            El plan está bien. El mar está mal.
            Voy a limpiar mi lupa.
            Estoy midiendo el agua.
            Tus barcos no están donde corresponde.
            Paciencia. Las casillas no son infinitas.
            Repasaré mis cuentas.
        [rival-misses]
            ¿Te presto una regla?
            Tengo anotados todos esos fallos.
            ¿Has probado a tener un sistema?
            Esa parte del mar ya quedó muy limpia.
            Sigue, sigue. Estoy llenando una página.
            Cada fallo descarta un lugar.
            A mí me ayuda el papel cuadriculado.
            Sin daños que declarar. Otra vez.
        [own-last-ship]
            Un barco. Al menos es fácil de contar.
            No tengo ninguna página para esto.
            Que no cunda el pánico. Todos en fila.
            Ahora estoy ligeramente preocupado.
            ¡En este va todo el papeleo!
        [rival-last-ship]
            Queda un asunto en la lista.
            Terminaremos antes de la merienda.
            Voy preparando el último sello.
            Solo falta pasar la escoba.
            Que ese último no se mueva, por favor.
        [own-comeback]
            Iguales otra vez. Las cuentas cuadran.
            El plan solo venía con retraso.
            Orden restablecido.
        [rival-comeback]
            ¡Pero si anoté que iba ganando!
            ¿Dónde dejé la goma de borrar?
            ¿Iguales? Debe de haber un error.
        [won]
            Todo hecho y todo en orden.
            Victoria. La subrayaré dos veces.
            Gracias. Quedó todo muy ordenado.
            Según el plan, al minuto.
            Vuelve cuando quieras. Tengo más papel.
        [lost]
            Bien jugado. Necesito otro plan.
            Lo comprobé y, en efecto, ganaste.
            Todo correcto. Qué fastidio.
            Lo archivaré en «Nunca más».
            ¿Me dejas copiar tus apuntes?
       *[drawn]
            Perfectamente iguales. Qué gusto.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Escóndete donde quieras. Sé contar.
            Cielo despejado. Buen día para cazar.
            Muéstrame lo que aprendiste.
            Yo no adivino. ¿Empezamos?
            Tómate tu tiempo. A mí me sobra.
        [gain]
            Tu { $ship }. Como esperaba.
            No podía estar en otro lugar.
            Los números rara vez mienten.
            Siguiente.
            Eso no fue suerte.
            Menos barcos, menos escondites.
            Buen escondite. Pero no bastó.
            Adiós, { $ship }.
            La red se va cerrando.
            Conté, disparé, hundí.
            Cada vez lo veo más claro.
            Trabajo limpio, tripulación.
            Me gusta tener razón.
        [loss]
            Buen tiro. Te concedo uno.
            Mi { $ship }. No lo olvidaré.
            Vaya. Tú también sabes contar.
            Una baja. Aún no es un problema.
            Ahora sí tienes mi atención.
            ¡Botes al agua! Seguimos disparando.
            Bien hecho. Mal que me pese.
            Ese { $ship } me gustaba.
            Así que no eres principiante.
            Calma, tripulación.
            Los números cambiaron un poco.
            ¿Talento o suerte? Ya veremos.
            Esta me la vas a pagar.
        [own-misses]
            Improbable. Pero no imposible.
            Cada fallo me dice dónde no estás.
            Te escondes bien. Por ahora.
            Buenos tiros, malos resultados.
            Interesante. Muy interesante.
            Se te está acabando el mar.
            No estoy preocupada. Estoy contando.
            La suerte está contigo. Ya se irá.
        [rival-misses]
            Piensa dónde cabe todavía un barco.
            Busca donde haya más mar abierto.
            Respira. Luego apunta.
            La mala suerte se acaba. Cabeza fría.
            Me estás regalando mucho tiempo.
            Mide los huecos antes de disparar.
            Mi tripulación está descansando muy bien.
            Hasta los buenos tiros fallan. Sigue.
        [own-last-ship]
            Con un barco me basta.
            Poco probable no es imposible.
            Luces apagadas. Motores en silencio.
            De peores he salido.
            Ahora se pone interesante.
        [rival-last-ship]
            Queda uno. Estoy contando sus escondites.
            Ya no hay escapatoria.
            Terminemos con esto.
            Tu último barco debe de sentirse solo.
            Es solo cuestión de tiempo.
        [own-comeback]
            Iguales. ¿Creías que me había ido?
            Al final mandan los números.
            Nunca cantes victoria antes de tiempo.
        [rival-comeback]
            Ya te tenía. ¿Cómo lo hiciste?
            Iguales otra vez. Me impresionas.
            Eso no estaba en mis cálculos.
        [won]
            Buen combate. Vuelve más fuerte.
            Los números estaban de mi lado.
            Me hiciste trabajar. Bien.
            Estudia esta partida. Luego, búscame.
            Por algo llevo la gorra grande.
        [lost]
            Venciste a los números y a mí. Bravo.
            Te querría en mi tripulación.
            Conté con todo, menos contigo.
            Gran victoria. Quiero la revancha.
            Mis respetos. No te acostumbres.
       *[drawn]
            Empate. Esto no queda así.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Un nuevo día y un viejo juego.
            Yo ya hacía esto antes de que nacieras.
            Todos tienen manías. Yo las colecciono.
            Siéntate, siéntate. Algo aprenderás.
            Cincuenta años en el mar. Sorpréndeme.
        [gain]
            A tu edad hundí mi primer { $ship }.
            Siempre los esconden ahí.
            Al final, el mar se los lleva a todos.
            Un truco viejo, pero aún sirve.
            Esto me recuerda un invierno lejano.
            Un barco valiente. Me quito el sombrero.
            Primero paciencia, luego truenos.
            Descansa en paz, { $ship }.
            Me lo decía la barba.
            Esta batalla ya la viví.
            Otra historia para mis memorias.
            Ánimo. Les pasa hasta a los almirantes.
            Estos viejos ojos todavía ven.
        [loss]
            ¡Ja! ¡Un tiro espléndido!
            Ese { $ship } y yo crecimos juntos.
            Hacía años que nadie lograba eso.
            No es el primer barco que pierdo. Sigue.
            ¿Quién te enseñó? ¿Fui yo?
            Bien. Me estaba dando sueño.
            Me derramaste el café.
            Hasta siempre, viejo { $ship }.
            Al final no eras de agua dulce.
            Esto merece un capítulo aparte.
            ¡Por mis barbas!
            Audaz. Así me gusta.
            Un barco es solo un barco. Pero ¡ay!
        [own-misses]
            Una vez tardé nueve días en acertar.
            El mar guarda sus secretos. Por un tiempo.
            Los escondiste con esmero.
            Un viejo nunca tiene prisa.
            Vaya. Esto es nuevo.
            Te voy conociendo.
            Es la calma antes de la tormenta.
            Que alguien traiga mi otro catalejo.
        [rival-misses]
            No llegué a viejo dejándome encontrar.
            Es ancho el mar, ¿verdad?
            Piensa adónde no iría yo. Busca ahí.
            Una vez fallé un verano entero.
            Pulso firme, grumete.
            Despiértame cuando encuentres algo.
            Cada chapuzón es una pequeña lección.
            Estos escondites los elegí yo mismo.
        [own-last-ship]
            Un barco y un almirante. De sobra.
            Yo empecé con un solo barco, ¿sabes?
            Así que llegó la hora. ¡Magnífico!
            Me quedo a bordo, por supuesto.
            Ahora verás lo que es esconderse.
        [rival-last-ship]
            La última página de la historia.
            Un barco. Llévalo con orgullo.
            Ya cae la tarde, grumete.
            Siempre encuentro el último.
            Terminemos como es debido.
        [own-comeback]
            Nunca des la espalda a un lobo de mar.
            La marea siempre cambia.
            Solo estaba descansando la vista.
        [rival-comeback]
            ¡Iguales! Tienes un corazón terco.
            Así empiezan las leyendas.
            Me confié demasiado. ¡A mi edad!
        [won]
            Buen combate. Lo recordaré.
            Más sabe el diablo por viejo…
            Algún día me ganarás. Hoy no.
            Cambia tus costumbres y vuelve.
            Buena batalla. Y ahora, la siesta.
        [lost]
            Magnífico. Toma mi sombrero.
            ¡Por fin alguien a mi altura!
            Contaré esta historia durante años.
            El mar es tuyo. Por hoy.
            ¡Derrotado! Me siento joven otra vez.
       *[drawn]
            Honores repartidos. ¿Un café?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            ¿Me dejas los caballitos?
            ¡Me sé casi todas las reglas!
            ¡Listo! ¿A quién le toca?
        [gain]
            ¡Me salió! ¡Me salió!
            ¿Eso ahora es mío?
            ¡Uy, qué bien!
            ¡Lo vi yo solito!
        [loss]
            ¡Oye, lo estaba usando!
            Uy. ¿Me lo devuelves?
            Eso no lo vi venir.
            ¡Ay! Esa dolió.
        [won]
            ¿Gané? ¡GANÉ!
            ¡Cuando se entere Don Fideo!
        [lost]
            ¡Ganaste! ¿Otra?
            ¿Me enseñas a hacer eso?
       *[drawn]
            ¡Ganamos los dos! ¡Viva!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Ojo, hay harina en la mesa.
            Una partida y a comer.
            Espero que vengas con hambre.
        [gain]
            Mmm. Qué rico.
            Eso va a la olla.
            ¡Recién salido del horno!
            Un buen trozo para mí.
        [loss]
            ¡Eso pica demasiado!
            ¡Te llevaste lo más rico!
            Se me quema la sopa.
            Te quedas sin postre.
        [won]
            Tú lavas los platos.
            Ánimo, que hay flan.
        [lost]
            Bueno, estoy frito.
            ¿Me das la receta?
       *[drawn]
            Mitad y mitad, como la pizza.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Empezamos en punto.
            Mis lápices tienen punta.
            Orden en la mesa, por favor.
        [gain]
            Como dice la página doce.
            Sellado. Adoro los sellos.
            Limpio y correcto.
            Método, ¿ves?
        [loss]
            Eso no estaba en el plan.
            ¡Esto es muy irregular!
            Repasaré mis cuentas.
            Caramba, caramba, caramba.
        [won]
            Todo hecho y en orden.
            Esta la voy a subrayar.
        [lost]
            Necesito otro plan.
            Correcto de principio a fin.
       *[drawn]
            Igualdad perfecta. Qué gusto.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Siéntate y di «aaa».
            No va a doler. Mucho.
            Que pase el siguiente.
        [gain]
            Eso había que sacarlo.
            Una pequeña operación.
            Sentirás un pinchacito.
            Un corte limpio.
        [loss]
            Necesito una venda.
            Eso va a dejar marca.
            Se me aceleró el pulso.
            ¡Enfermero! ¡Rápido!
        [won]
            Reposo, y vuelve mañana.
            Te receto más práctica.
        [lost]
            Tienes una salud de hierro.
            Para eso no tengo cura.
       *[drawn]
            Ambos pacientes vivirán.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Yo no adivino. ¿Empezamos?
            Muéstrame lo que sabes.
            Tómate tu tiempo.
        [gain]
            Como esperaba.
            Eso no fue suerte.
            Me gusta tener razón.
            Lo vi hace rato.
        [loss]
            Ahora sí tienes mi atención.
            Bien hecho. Mal que me pese.
            Aún no es un problema.
            No lo olvidaré.
        [won]
            Vuelve más fuerte.
            Me hiciste trabajar. Bien.
        [lost]
            Mis respetos.
            Quiero la revancha.
       *[drawn]
            Esto no queda así.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Nuevo día, viejo juego.
            Siéntate y sorpréndeme.
            Hoy algo aprenderás.
        [gain]
            Un truco viejo, pero bueno.
            Paciencia, y luego truenos.
            Estos viejos ojos aún ven.
            Otra para mis memorias.
        [loss]
            ¡Ja! ¡Espléndido!
            ¡Por mis barbas!
            ¿Quién te enseñó? ¿Fui yo?
            Me derramaste el café.
        [won]
            Buen combate. Ahora, siesta.
            Algún día, pero hoy no.
        [lost]
            Magnífico. Toma mi sombrero.
            ¡Por fin alguien a mi altura!
       *[drawn]
            Honores repartidos. ¿Un café?
    }
