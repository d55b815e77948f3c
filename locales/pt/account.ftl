account-title = Conta
account-insecure = Esta página veio sem criptografia, então outras pessoas na rede poderiam ler sua senha. Você pode jogar como visitante. Para ter conta, use um endereço que comece com https, ou localhost na máquina do servidor.

account-name = Nome
account-password = Senha
account-current-password = Senha atual
account-new-password = Nova senha
account-password-placeholder = 8 caracteres ou mais
account-recovery-code = Código de recuperação

account-purpose = A conta é opcional. Ela guarda seu nome, dá um rating e leva suas partidas online para outros aparelhos.
account-way = Quero
account-way-create = Criar conta
account-way-sign-in = Entrar
account-way-recover = Recuperar
account-create = Criar conta
account-sign-in = Entrar
account-recover = Recuperar conta
account-games-question = De quem são as partidas daqui?
account-games-own = São minhas
account-games-other = Não são minhas
account-games-count =
    Um visitante tem { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } online neste navegador.
account-games-own-fate = As suas ficam na sua conta.
account-games-other-fate = As de outra pessoa ficam ocultas até você sair.
account-games-unanswered = Diga primeiro se as partidas online deste navegador são suas.

account-code-title = Guarde seu código de recuperação
account-code-help = O Wardroom não tem seu e-mail. Se esquecer a senha, você só entra com este código. Ele só aparece uma vez.
account-code-download = Guardar em arquivo
account-code-done = Já guardei
account-code-file =
    Conta do Wardroom: { $name }
    Código de recuperação: { $code }

account-guest = Você joga online como visitante. Outras pessoas usam este computador?
account-leave = Sair deste computador
account-leave-title = Sair deste computador?
account-leave-detail = Seus resultados online e seu nome em Opções são apagados deste navegador, e ninguém poderá voltar às suas partidas em curso. Para ficar com eles, crie uma conta.
account-leave-confirm = Sair
account-leave-done = Suas partidas online e seu nome foram apagados deste navegador.

account-signed-in-html = Você entrou como <a href="{ $link }"><bdi translate="no">{ $name }</bdi></a>.
account-to-lobby = Ir ao salão
account-sign-out = Sair
account-sign-out-done = Você saiu da conta.
account-change-password = Mudar a senha
account-change-password-help = Isso desconecta seus outros aparelhos e cria um novo código de recuperação.
account-change-password-done = Sua senha mudou, e seus outros aparelhos foram desconectados.
account-download = Baixar meus dados
account-delete = Apagar minha conta
account-delete-title = Apagar sua conta?
account-delete-detail = Você desiste das partidas em curso e perde seu nome e seus ratings para sempre. Seus adversários ficam com as partidas, sem o seu nome. Suas partidas individuais ficam neste navegador.
account-delete-confirm = Apagar de vez
account-delete-done = Sua conta foi apagada.

transfer-title = Transferir partidas
transfer-detail = Entre navegadores, sem conta
transfer-leave-title = Deste navegador
transfer-leave-help = Crie um link e um código para levar suas partidas online a outro navegador, a outro aparelho ou ao app instalado. As partidas individuais ficam aqui.
transfer-leave-action = Criar link e código
transfer-link = Link para transferir suas partidas
transfer-copied = Copiado. Cole no outro navegador.
transfer-code-help = Abra o link no outro navegador, ou digite o código na página inicial de lá. Ele vale por uma hora e só funciona uma vez. Não mostre a ninguém: quem usar fica com suas partidas.
transfer-left = Suas partidas foram para o outro navegador.
transfer-arrive-title = Para este navegador
transfer-arrive-help = As partidas de visitante ficam no navegador em que você entrou nelas, que pode ser o de um app de mensagens. Lá, abra Opções, depois Conta, depois “Transferir partidas”. Digite aqui o código.
transfer-arrive-by-link = Isso traz para cá as partidas online do navegador que criou este link.
transfer-arrive-action = Trazer minhas partidas
transfer-arrived = Suas partidas agora estão neste navegador.
transfer-to-account = Elas vão para a sua conta, { $name }.
transfer-sign-in-html = Se você jogou com uma conta, basta <a href="{ $link }">entrar nela</a>.
transfer-own-game = Esta partida é sua? Seu lugar está no navegador em que você entrou nela, mas dá para trazê-la para cá.
transfer-own-game-action = Trazer para cá
transfer-own-invitation-html = Esta partida é sua? <a href="{ $link }">Traga-a para este navegador</a>.
transfer-from-game = Levar a outro navegador
