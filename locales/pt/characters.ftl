character-name =
    { $character ->
        [pip] Pipo
        [cook] Mestre Cuca
        [plumb] Sr. Prumo
        [finch] Dra. Sara
        [vane] Capitã Brisa
       *[admiral] Almirante
    }
character-motto =
    { $character ->
        [pip] Eu gosto mesmo é do tchibum.
        [cook] Se dou uma mordida, limpo o prato.
        [plumb] Casa sim, casa não, tudo em ordem.
        [finch] Não vai doer nada. Quase nada.
        [vane] Já contei todos os seus esconderijos.
       *[admiral] Eu sei onde você os escondeu da última vez.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Olá! É este o botão que faz bum?
            Escondi os meus muito, muito bem.
            Posso usar o canhão grande? Posso?
            Eu trouxe lanche. Vamos jogar!
            Hoje me deixaram pilotar!
        [gain]
            Afundei um! Alguém viu?
            Era o seu { $ship }? Opa!
            E foi de olhos fechados!
            Glub, glub, glub!
            Vou contar ao Mestre Cuca!
            Foi de propósito. Eu acho.
            Tchau, tchau, { $ship }!
            Ah, é para isso que serve o canhão!
            Agora eu ganho medalha?
            Fez cada bolha enorme!
            Desculpe! Mas só um pouquinho!
            Estou ficando bom nisso!
            O melhor dia de todos!
        [loss]
            Ei! Esse era o meu preferido!
            Meu { $ship }! Era novinho!
            Ih! Não conte à Capitã.
            Meu lanche estava nesse!
            Navio sabe nadar de volta?
            Uau! Faz de novo! Não, espera.
            Como você sabia que estava ali?
            Deixei minhas meias nesse navio.
            Todos para as boias!
            Esse fez um barulhão.
            Os peixes ganharam um { $ship }.
            É normal ele descer assim?
            Esse aí se chamava Zezinho.
        [own-misses]
            Tchibum! Tchibum! Que divertido!
            Acho que assustei um peixe.
            Tem certeza de que pôs navios aí?
            A água está perdendo feio.
            Estou fazendo um desenho. É um pato.
            Uni, duni, tê… tchibum.
            Será que o canhão está ao contrário?
            Só mais um tchibum e jogo a sério.
        [rival-misses]
            Você também gosta do tchibum!
            Quer meu chapéu? Ele dá sorte.
            Você está molhando as gaivotas.
            Eu também erro muito. Não faz mal!
            Continue! Agora falta menos mar.
            Não me acha! Não me acha!
            É o melhor esconde-esconde do mundo.
            Estou bem, bem quietinho.
        [own-last-ship]
            Só sobrou um? Eu tinha tantos!
            Psiu, naviozinho. Nem respire.
            Vou me esconder debaixo do chapéu.
            Por favor, não ache este!
            É o último! Apertem, que cabe!
        [rival-last-ship]
            Só falta um? Sério? Eu?
            Apareça, naviozinho!
            Estou com um frio na barriga.
            Então ganhar é assim?
            Falta um! Até aí eu sei contar!
        [own-comeback]
            Empatei! Como foi que eu fiz isso?
            Olha, agora estamos iguais!
            E eu nem me esforcei. Mentira.
        [rival-comeback]
            Ei, eu estava ganhando!
            Espera, o plano não era esse!
            Você só estava fingindo perder!
        [won]
            Ganhei? GANHEI!
            Vou contar ao navio inteiro!
            Isso nunca acontece! Outra, outra!
            Agora eu sou o Almirante?
            A próxima eu deixo você ganhar. Talvez.
        [lost]
            Você ganhou! Adorei. Mais uma?
            Uau. Você me ensina?
            Mas o melhor tchibum foi meu.
            Da próxima vez eu vou mirar!
            Bom jogo! Preciso de meias secas.
       *[drawn]
            Nós dois ganhamos! Isso vale?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            Sente-se. O prato do dia é a sua frota.
            O forno está quente, e os canhões também.
            Espero que tenha vindo com fome.
            Lave as mãos. Depois lutamos.
            Depressa, que o feijão está no fogo.
        [gain]
            Sai um { $ship } bem passado!
            Crocante por fora!
            Esse vai para a sopa.
            Delícia. O que vem agora?
            Servido com bastante água e sal.
            Nunca deixo comida no prato.
            Fatiado, temperado e afundado.
            Um { $ship }? É só a entrada.
            Só faltava uma pimentinha.
            Torradinho, como eu gosto.
            Mesa dois, seu navio está pronto.
            Hum. Tem sabor de vitória.
            Esse foi canja!
        [loss]
            Meu { $ship }! Levava as empadas!
            Agora a sopa ficou salgada demais.
            Lá se vão as minhas cebolas.
            A frigideira boa, não!
            Hoje você fica sem sobremesa.
            Que cheiro de queimado. Ah, sou eu.
            Era queijo para três semanas.
            Você estragou um bolo perfeito.
            Hoje os tubarões jantam bem.
            Quem pediu { $ship } assado?
            Salvem os biscoitos! Depois a tripulação!
            As receitas da vovó! Ensopadas!
            Isso é picante demais até para mim.
        [own-misses]
            Estou só mexendo a panela.
            Tanto caldo, e nem uma batata.
            Quem tem pressa come cru.
            Pelo menos há peixe para o jantar.
            Quem pôs farinha no canhão?
            Sou melhor com a colher de pau.
            Hoje ninguém morde a isca.
            A panela ainda deve estar fria.
        [rival-misses]
            Obrigado. O peixe já está cozido.
            Ninguém mira bem de barriga vazia.
            Coma um biscoito e tente de novo.
            Continue mexendo, que engrossa.
            Tanta água, e nada de café.
            Vai demorar? Vou descascar batatas.
            Até eu queimo a primeira panqueca.
            Cenoura faz bem à vista, sabia?
        [own-last-ship]
            Só resta um, e é o da cozinha!
            Tire a mão. É a última fatia.
            A despensa está quase vazia.
            Todos de panela na cabeça!
            Estou raspando o fundo do tacho.
        [rival-last-ship]
            E agora, a sobremesa.
            Só falta uma garfada.
            Sempre deixo o melhor para o fim.
            Ainda cabe mais um.
            Pode trazer a conta.
        [own-comeback]
            Sou como o pão: cresço devagar.
            Eu estava só em banho-maria.
            De grão em grão, cheguei lá!
        [rival-comeback]
            Minha vantagem murchou como suflê.
            Olhei para o lado e o leite derramou!
            Quem deixou você repetir o prato?
        [won]
            Pronto! Você lava a louça.
            Bela refeição. Volte sempre!
            Não sobrou nem migalha.
            Meus parabéns ao chef. Que sou eu.
            Ânimo. Ainda temos bolo.
        [lost]
            Pronto, estou frito.
            Você merece duas sobremesas.
            Ficou no ponto. Qual é a receita?
            Vou voltar às minhas batatas.
            Sobrou tempero e faltou navio.
       *[drawn]
            Meio a meio, como uma boa pizza.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Bom dia. Começamos na hora exata.
            Já apontei todos os meus lápis.
            Tenho um plano. Com páginas numeradas.
            Queira afundar tudo com ordem.
            Navios contados. Duas vezes.
        [gain]
            Um { $ship }, riscado da lista.
            Tal como na página doze.
            Limpo, arrumado e submerso.
            Um navio afundado. Assine aqui.
            O sistema funciona.
            Vou arquivar na letra A, de afundado.
            Dentro do prazo.
            Seu { $ship } estava mal estacionado.
            Uma linha reta. Que beleza.
            Carimbado. Adoro carimbar.
            Uma coisa a menos para contar.
            Método, sabe? Sempre método.
            Depois eu envio o recibo.
        [loss]
            Meu { $ship }! Recém-pintado!
            Isso não estava no plano.
            Agora as contas não batem.
            Há um formulário para isso. Em três vias.
            Eu tinha acabado de varrer o convés.
            Totalmente irregular!
            Minha melhor régua ia nesse navio.
            Farei uma reclamação por escrito.
            Falta um { $ship }. Ai, ai.
            Você molhou minhas anotações.
            Ficou um buraco na arrumação.
            Preciso me deitar por quatro minutos.
            Quem lhe deu autorização?
        [own-misses]
            Água, água, água. Tudo anotado.
            Cada tiro na água é um dado útil.
            O plano está certo. O mar é que errou.
            Vou limpar os óculos.
            Estou medindo a água.
            Seus navios estão fora do lugar.
            Paciência. As casas não são infinitas.
            Vou refazer as contas.
        [rival-misses]
            Quer uma régua emprestada?
            Anotei cada um desses tiros.
            Já experimentou ter um sistema?
            Essa parte do mar ficou bem lavada.
            Prossiga. Estou enchendo uma página.
            A cada erro, um lugar a menos.
            Papel quadriculado costuma ajudar.
            Nenhum dano a declarar. De novo.
        [own-last-ship]
            Um navio. Ao menos é fácil de contar.
            Não tenho página para isto.
            Sem pânico. Formem uma fila.
            Estou ligeiramente preocupado.
            Este leva toda a papelada!
        [rival-last-ship]
            Falta um item na lista.
            Devemos acabar antes do lanche.
            Estou preparando o último carimbo.
            Só falta a arrumação final.
            Queira manter o último parado.
        [own-comeback]
            Tudo igual. As contas batem.
            O plano estava só atrasado.
            A ordem foi restabelecida.
        [rival-comeback]
            Mas eu anotei que estava na frente!
            Onde foi que pus a borracha?
            Empate? Deve haver algum engano.
        [won]
            Tudo feito, e tudo em ordem.
            Vitória. Vou sublinhar duas vezes.
            Obrigado. Foi tudo muito organizado.
            Conforme o plano, minuto a minuto.
            Volte sempre. Tenho mais papel.
        [lost]
            Bem jogado. Preciso de outro plano.
            Já conferi: você venceu mesmo.
            Tudo correto. Ora, bolas.
            Vou arquivar na pasta Nunca Mais.
            Posso copiar suas anotações?
       *[drawn]
            Tudo igualzinho. Que satisfação.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Esconda onde quiser. Eu sei contar.
            Céu limpo. Bom tempo para caçar.
            Mostre o que aprendeu.
            Eu não chuto. Vamos?
            Pense com calma. Eu já pensei.
        [gain]
            Seu { $ship }. Como previsto.
            Ele só podia estar ali.
            Os números raramente mentem.
            Próximo.
            Não foi sorte.
            Menos navios, menos esconderijos.
            Bom esconderijo. Mas não bastou.
            Adeus, { $ship }.
            O cerco está se fechando.
            Contei. Atirei. Afundou.
            O mapa vai ficando claro.
            Bom trabalho, tripulação.
            Como eu gosto de ter razão.
        [loss]
            Bom tiro. Esse eu deixo passar.
            Meu { $ship }. Não vou esquecer.
            Hum. Você também sabe contar.
            Uma baixa. Ainda não é problema.
            Agora você tem a minha atenção.
            Recolham a tripulação. Mantenham o fogo.
            Bem jogado. Infelizmente.
            Eu gostava desse { $ship }.
            Ora. Você não é iniciante.
            Firmes, todos.
            As chances mudaram um pouco.
            Talento ou sorte? Veremos.
            Essa você me paga.
        [own-misses]
            Improvável. Mas não impossível.
            Cada tiro na água diz onde você não está.
            Você se esconde bem. Por enquanto.
            Tiros certos, resultados errados.
            Interessante. Muito interessante.
            O mar está ficando pequeno.
            Não estou nervosa. Estou contando.
            A sorte está com você. O vento muda.
        [rival-misses]
            Pense onde ainda cabe um navio.
            Procure o mar mais aberto.
            Respire. Depois mire.
            O azar passa. Cabeça fria.
            Você está me dando muito tempo.
            Conte os espaços antes de atirar.
            Minha tripulação agradece a folga.
            Até bons tiros caem na água. Continue.
        [own-last-ship]
            Um navio me basta.
            Pouca chance ainda é chance.
            Luzes apagadas. Motores em silêncio.
            Já saí de piores.
            Agora ficou interessante.
        [rival-last-ship]
            Falta um. Estou contando onde cabe.
            Não há para onde fugir.
            Vamos acabar com isto.
            Seu último navio deve estar tão só.
            É só questão de tempo.
        [own-comeback]
            Empate. Achou que eu tinha ido embora?
            Os números tardam, mas não falham.
            Nunca cante vitória antes da hora.
        [rival-comeback]
            Estava ganho. Como você fez isso?
            Tudo igual. Estou impressionada.
            Isso não estava nas minhas contas.
        [won]
            Luta justa. Volte mais forte.
            Os números estavam comigo.
            Você me deu trabalho. Gostei.
            Estude esta partida. Depois volte.
            É por isso que o chapéu grande é meu.
        [lost]
            Venceu os números e a mim. Parabéns.
            Quero você na minha tripulação.
            Contei com tudo, menos com você.
            Bela vitória. Quero revanche.
            Bato continência. Não se acostume.
       *[drawn]
            Empate. Isso não decide nada.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Um novo dia, um velho jogo.
            Eu já fazia isto antes de você nascer.
            Todos têm manias. Eu as coleciono.
            Sente-se, sente-se. Vai ser uma aula.
            Cinquenta anos de mar. Surpreenda-me.
        [gain]
            Na sua idade, afundei um { $ship }.
            Sempre escondem no mesmo lugar.
            No fim, o mar leva todos.
            Truque velho, mas ainda bom.
            Isso me lembra um inverno distante.
            Navio valente. Tirem o chapéu.
            Primeiro a calma, depois o trovão.
            Descanse, { $ship }.
            Esse eu pressenti na barba.
            Já vi esta batalha antes.
            Mais uma história para o meu livro.
            Não fique triste. Acontece até com almirantes.
            Estes velhos olhos ainda servem.
        [loss]
            Ah! Que tiro esplêndido!
            Esse { $ship } e eu crescemos juntos.
            Fazia anos que ninguém conseguia isso.
            Já perdi navios antes. Prossiga.
            Quem lhe ensinou isso? Fui eu?
            Ótimo. Eu já estava com sono.
            Você derramou o meu chá.
            Adeus, velho { $ship }.
            Afinal, você tem sal nas veias.
            Isso vai render um capítulo.
            Pelas minhas barbas!
            Que ousadia. Assim é que eu gosto.
            Um navio é só um navio. Mas doeu.
        [own-misses]
            Já esperei nove dias por um acerto.
            O mar guarda segredos. Por um tempo.
            Você os escondeu com cuidado.
            Velho marujo não tem pressa.
            Hum. Esta é nova.
            Estou estudando você.
            É a calmaria antes da tempestade.
            Tragam a minha outra luneta.
        [rival-misses]
            Se fosse fácil me achar, eu não estaria aqui.
            O mar é grande, não é?
            Pense aonde eu nunca iria. Procure lá.
            Já passei um verão inteiro errando.
            Mãos firmes, jovem.
            Acorde-me quando achar alguma coisa.
            Mar calmo nunca fez bom marinheiro.
            Escolhi estes lugares a dedo.
        [own-last-ship]
            Um navio e um almirante. Dá e sobra.
            Eu comecei com um navio só, sabia?
            Então chegamos a isto. Magnífico!
            Fico a bordo, é claro.
            Agora vai ver o que é se esconder.
        [rival-last-ship]
            A última página da história.
            Um navio. Navegue com orgulho.
            O sol já se põe, jovem.
            Eu sempre acho o último.
            Vamos terminar como deve ser.
        [own-comeback]
            Nunca dê as costas a um lobo do mar.
            A maré sempre vira.
            Eu estava só descansando os olhos.
        [rival-comeback]
            Empate! Que coração teimoso.
            É assim que nascem as lendas.
            Relaxei cedo demais. Na minha idade!
        [won]
            Boa luta. Vou me lembrar dela.
            Venceu a experiência. Desta vez.
            Um dia você me vence. Hoje não.
            Mude suas manias e volte.
            Bela batalha. Agora, uma soneca.
        [lost]
            Magnífico. Fique com o meu chapéu.
            Enfim, alguém à minha altura!
            Vou contar esta história por anos.
            O mar agora é seu. Só por hoje.
            Derrotado! Até me sinto jovem.
       *[drawn]
            Empate honroso. Um chá?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Posso ficar com os cavalos?
            Sei quase todas as regras!
            Pronto! De quem é a vez?
        [gain]
            Consegui! Consegui!
            Agora isso é meu?
            Oba, gostei dessa!
            Essa eu vi sozinho!
        [loss]
            Ei, eu ia usar isso!
            Opa. Posso voltar atrás?
            Por essa eu não esperava.
            Ai! Essa foi grande.
        [won]
            Ganhei? GANHEI!
            Vou contar ao Mestre Cuca!
        [lost]
            Você ganhou! Mais uma?
            Você me ensina?
       *[drawn]
            Nós dois ganhamos! Viva!
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Cuidado com a farinha na mesa.
            Um joguinho antes do almoço.
            Espero que esteja com fome.
        [gain]
            Hum. Que delícia.
            Já para a panela.
            Saindo do forno!
            A fatia grande é minha.
        [loss]
            Picante demais para mim!
            Você levou o melhor pedaço!
            Lá se queimou o meu arroz.
            Vai ficar sem sobremesa.
        [won]
            Você lava a louça.
            Ânimo. Ainda temos bolo.
        [lost]
            Pronto, estou frito.
            Qual é a sua receita?
       *[drawn]
            Acabou em pizza, meio a meio.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Começamos na hora exata.
            Meus lápis estão apontados.
            Mesa arrumada, por favor.
        [gain]
            Tal como na página doze.
            Carimbado. Adoro carimbar.
            Limpo e correto.
            É o método, sabe?
        [loss]
            Isso não estava no plano.
            Totalmente irregular!
            Vou refazer as contas.
            Ai, ai. Ai, ai, ai.
        [won]
            Tudo feito, e em ordem.
            Esta eu vou sublinhar.
        [lost]
            Preciso de outro plano.
            Correto em cada detalhe.
       *[drawn]
            Tudo igualzinho. Que beleza.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Diga “trinta e três”.
            Não vai doer nada. Quase nada.
            Próximo paciente, por favor.
        [gain]
            Era preciso extrair.
            Uma pequena cirurgia.
            Vai arder só um pouquinho.
            Um corte preciso.
        [loss]
            Preciso de um curativo.
            Isso vai deixar marca.
            Meu pulso disparou.
            Enfermeira! Depressa!
        [won]
            Repouse e volte amanhã.
            O remédio é treinar mais.
        [lost]
            Sua saúde está ótima.
            Para isso não tenho cura.
       *[drawn]
            Os dois pacientes passam bem.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Eu não chuto. Vamos?
            Mostre o que sabe.
            Pense com calma.
        [gain]
            Como previsto.
            Não foi sorte.
            Como eu gosto de ter razão.
            Já tinha visto há tempos.
        [loss]
            Agora tem a minha atenção.
            Bem jogado. Infelizmente.
            Ainda não é problema.
            Não vou esquecer.
        [won]
            Volte mais forte.
            Você me deu trabalho. Gostei.
        [lost]
            Bato continência.
            Quero revanche.
       *[drawn]
            Isso não decide nada.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Um novo dia, um velho jogo.
            Sente-se. Surpreenda-me.
            Vai ser uma aula.
        [gain]
            Truque velho, mas bom.
            Após a calma, o trovão.
            Os velhos olhos ainda servem.
            Essa vai para o meu livro.
        [loss]
            Ah! Esplêndido!
            Pelas minhas barbas!
            Quem lhe ensinou? Fui eu?
            Você derramou o meu chá.
        [won]
            Boa luta. Agora, uma soneca.
            Um dia, sim. Hoje não.
        [lost]
            Magnífico. Tome o meu chapéu.
            Enfim, alguém à minha altura!
       *[drawn]
            Empate honroso. Um chá?
    }
