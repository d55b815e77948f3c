character-name =
    { $character ->
        [pip] Pipo
        [cook] Cuistot
        [plumb] M. Daplomb
        [finch] Dr Pinson
        [vane] Capitaine Alizé
       *[admiral] L’Amiral
    }
character-motto =
    { $character ->
        [pip] Moi, j’aime quand ça fait plouf.
        [cook] Si je goûte, je finis l’assiette.
        [plumb] Une case sur deux, et dans l’ordre.
        [finch] Ça ne fera pas mal. Ou si peu.
        [vane] J’ai compté toutes tes cachettes.
       *[admiral] Je sais où tu les cachais la dernière fois.
    }
character-and-level = { $name } ({ $level })

battle-lines-pip =
    { $occasion ->
        [greeting]
            Salut ! C’est ce bouton qui fait boum ?
            Les miens sont super, super bien cachés.
            Je peux essayer le gros canon ? Dis oui !
            J’ai apporté mon goûter. On joue ?
            Aujourd’hui, c’est moi qui conduis !
        [gain]
            J’en ai coulé un ! Quelqu’un a vu ?
            C’était ton { $ship } ? Oups !
            Et les yeux fermés, en plus !
            Glou, glou, glou !
            Quand je vais dire ça à Cuistot !
            Je l’ai fait exprès. Je crois.
            Bye bye, { $ship } !
            Ah, c’est à ça que ça sert, un canon !
            J’ai droit à une médaille ?
            Ça a fait des bulles énormes !
            Pardon ! Enfin, pas trop !
            Je deviens trop fort !
            C’est le plus beau jour de ma vie !
        [loss]
            Hé ! C’était mon préféré !
            Mon { $ship } ! Il était tout neuf !
            Oh oh. Ne dis rien à la capitaine.
            Il y avait mon sandwich dedans !
            Ça sait remonter, un bateau ?
            Waouh ! Refais-le ! Euh, non.
            Comment tu savais qu’il était là ?
            J’avais laissé mes chaussettes à bord.
            Tout le monde dans les petits canots !
            Ça, c’était un gros boum.
            Les poissons ont un nouveau { $ship }.
            C’est normal qu’il aille sous l’eau ?
            Celui-là, je l’avais appelé Gaston.
        [own-misses]
            Plouf ! Plouf ! C’est génial !
            Je crois que j’ai fait peur à un poisson.
            Tu as bien mis des bateaux, au moins ?
            La mer est en train de perdre.
            Je fais un dessin. C’est un canard.
            Am, stram, gram… plouf.
            Le canon est peut-être à l’envers.
            Encore un plouf, et après je m’applique.
        [rival-misses]
            Toi aussi, tu aimes les ploufs !
            Je te prête mon bonnet ? Il porte bonheur.
            Tu arroses les mouettes.
            Moi aussi, je rate. C’est pas grave !
            Continue ! Il reste moins de mer.
            Tu me trouveras pas, nananère !
            C’est le meilleur cache-cache du monde.
            Je ne fais pas de bruit. Du tout, du tout.
        [own-last-ship]
            Plus qu’un ? J’en avais plein !
            Chut, petit bateau. Ne respire plus.
            Je me cache sous mon bonnet.
            Pas celui-là, s’il te plaît !
            C’est le dernier ! On se serre !
        [rival-last-ship]
            Plus qu’un ? Pour de vrai ? Moi ?
            Petit bateau, y es-tu ?
            J’ai des guilis dans le ventre.
            C’est ça que ça fait, de gagner ?
            Encore un ! Je sais compter jusque-là !
        [own-comeback]
            J’ai tout rattrapé ! Comment j’ai fait ?
            Regarde, on est à égalité !
            Je n’essayais même pas. Bon, si.
        [rival-comeback]
            Hé, c’est moi qui gagnais !
            Pouce ! C’était pas prévu !
            Tu faisais semblant de perdre !
        [won]
            J’ai gagné ? J’AI GAGNÉ !
            Je vais le dire à tout le bateau !
            Ça n’arrive jamais ! Encore, encore !
            Alors c’est moi l’Amiral, maintenant ?
            La prochaine, je te la laisse. Peut-être.
        [lost]
            Tu as gagné ! C’était rigolo. On rejoue ?
            Waouh. Tu m’apprends ?
            J’ai quand même fait les plus beaux ploufs.
            La prochaine fois, je vise !
            Bien joué ! Je vais changer de chaussettes.
       *[drawn]
            On gagne tous les deux ! On a le droit ?
    }

battle-lines-cook =
    { $occasion ->
        [greeting]
            À table ! Le plat du jour, c’est ta flotte.
            Le four est chaud, les canons aussi.
            J’espère que tu as faim.
            On se lave les mains, et on se bat.
            Vite, j’ai une soupe sur le feu.
        [gain]
            Et un { $ship } bien cuit, un !
            Croustillant à souhait !
            Celui-là, il finit dans la soupe.
            Délicieux. Et ensuite ?
            Servi dans son bouillon d’eau salée.
            Je ne laisse jamais rien dans l’assiette.
            Épluché, émincé, coulé.
            Un { $ship } ? Ce n’est que l’entrée.
            Il ne manquait qu’un peu de poivre.
            Flambé ! C’est ma spécialité.
            Le bateau de la table deux est prêt !
            Miam. Ça a un goût de victoire.
            Coulant comme un bon camembert.
        [loss]
            Mon { $ship } ! Mes tartes étaient dedans !
            Voilà, ma soupe est trop salée.
            Adieu, mes petits oignons.
            Non, pas ma bonne poêle !
            Ce soir, pas de dessert pour toi.
            Ça sent le brûlé. Ah. C’est moi.
            Trois semaines de fromage à l’eau !
            Tu as fait retomber mon soufflé.
            Les requins vont se régaler.
            Qui a commandé un { $ship } rôti ?
            Les biscuits d’abord ! L’équipage ensuite !
            Les recettes de mémé ! Toutes trempées !
            La moutarde me monte au nez.
        [own-misses]
            Je ne fais que touiller.
            Tant de soupe, et pas un croûton.
            La bonne cuisine, ça prend du temps.
            Au moins, on aura du poisson ce soir.
            Qui a mis de la farine dans le canon ?
            Je vise mieux avec une louche.
            Je fais chou blanc. Et sans lardons.
            Je pédale dans la semoule.
        [rival-misses]
            Merci. Le poisson est poché.
            On vise mal le ventre vide.
            Prends un biscuit, et recommence.
            Continue de fouetter, ça va prendre.
            Toute cette eau, et pas une nouille.
            C’est pour bientôt ? Bon, j’épluche.
            Moi aussi, je rate la première crêpe.
            Les carottes, c’est bon pour la vue.
        [own-last-ship]
            Plus qu’un bateau, et c’est la cuisine !
            Pas touche. C’est la dernière part.
            C’est la fin des haricots.
            Tous une casserole sur la tête !
            Je racle le fond de la marmite.
        [rival-last-ship]
            Et maintenant, le dessert.
            Plus qu’une bouchée.
            Je garde le meilleur pour la faim.
            Il me reste une petite place.
            Je prépare l’addition.
        [own-comeback]
            Comme la brioche, je monte lentement.
            Je laissais mijoter, voilà tout.
            Hop, retourné comme une crêpe !
        [rival-comeback]
            Mon avance a fondu comme du beurre.
            Je tourne le dos, et ça déborde !
            Qui t’a donné du rab ?
        [won]
            Terminé ! Tu fais la vaisselle.
            Un vrai festin. Reviens quand tu veux !
            Il ne reste pas une miette.
            Mes compliments au chef. C’est moi.
            Allez, souris. Il y a du gâteau.
        [lost]
            Les carottes sont cuites.
            Tu mérites deux desserts.
            Un régal. C’est quoi, ta recette ?
            Je retourne à mes patates.
            Tu m’as roulé dans la farine.
       *[drawn]
            On coupe la poire en deux.
    }

battle-lines-plumb =
    { $occasion ->
        [greeting]
            Bonjour. Nous commençons à l’heure pile.
            J’ai taillé tous mes crayons.
            J’ai un plan. Les pages sont numérotées.
            Prière de couler proprement.
            Tous les bateaux sont comptés. Deux fois.
        [gain]
            Un { $ship }, rayé de ma liste.
            Exactement comme à la page douze.
            Propre, net et sous l’eau.
            Un bateau coulé. Signe ici, je te prie.
            Le système fonctionne.
            Je le classe à la lettre C, comme coulé.
            Pile dans les délais.
            Ton { $ship } était mal garé.
            Une ligne droite. Quelle beauté.
            Coché. J’adore cocher.
            Un de moins à compter.
            De la méthode. Toujours de la méthode.
            Je t’enverrai le reçu.
        [loss]
            Mon { $ship } ! Tout juste repeint.
            Ce n’était pas dans le plan.
            Mes comptes ne tombent plus juste.
            Il y a un formulaire pour cela. Très long.
            Je venais de balayer ce pont.
            Ce n’est pas réglementaire !
            Ma plus belle règle était à bord.
            Je vais écrire une lettre très sèche.
            Il me manque un { $ship }. Fâcheux.
            Tu as mouillé mes notes.
            Ce trou fait très désordre.
            Je dois m’allonger quatre minutes.
            As-tu une autorisation pour cela ?
        [own-misses]
            Vide, vide, vide. C’est noté.
            Chaque raté est une information utile.
            Le plan est bon. C’est la mer qui a tort.
            Un instant, j’essuie mes lunettes.
            Je mesure l’eau.
            Tes bateaux ne sont pas à leur place.
            Patience. Le nombre de cases est limité.
            Je vais refaire mes calculs.
        [rival-misses]
            Puis-je te prêter une règle ?
            J’ai noté chacun de ces ratés.
            As-tu essayé d’avoir une méthode ?
            Ce coin de mer est très propre, à présent.
            Continue donc. Je remplis une page.
            Chaque raté élimine une case.
            Je recommande le papier à petits carreaux.
            Aucun dégât à signaler. Encore.
        [own-last-ship]
            Un bateau. Au moins, c’est vite compté.
            Je n’ai pas de page pour ce cas.
            Pas de panique. En rang par deux.
            Me voici légèrement inquiet.
            Tous mes dossiers sont dans celui-là !
        [rival-last-ship]
            Plus qu’une ligne sur ma liste.
            Nous aurons fini pour le goûter.
            Je prépare le dernier coup de tampon.
            Il ne reste plus qu’à ranger.
            Prière de ne pas bouger le dernier.
        [own-comeback]
            Égalité. Le compte est bon.
            Le plan avait juste un peu de retard.
            Tout rentre dans l’ordre.
        [rival-comeback]
            Mais j’avais écrit que je menais !
            Où ai-je rangé ma gomme ?
            Égalité ? Il doit y avoir une erreur.
        [won]
            Tout est fini, tout est en ordre.
            Victoire. Je souligne deux fois.
            Merci. C’était très soigné.
            Comme prévu, à la minute près.
            Reviens donc. Il me reste du papier.
        [lost]
            Bien joué. Il me faut un nouveau plan.
            Après vérification, tu as bien gagné.
            Pas une seule faute. Flûte.
            Je classe ceci dans « Plus jamais ».
            Puis-je recopier tes notes ?
       *[drawn]
            Égalité parfaite. Quel bonheur.
    }

battle-lines-vane =
    { $occasion ->
        [greeting]
            Cache-toi où tu veux. Je sais compter.
            Ciel dégagé. Beau temps pour la chasse.
            Montre-moi ce que tu as appris.
            Je ne devine jamais. On y va ?
            Prends ton temps. Il m’en faudra peu.
        [gain]
            Ton { $ship }. Comme prévu.
            Il ne pouvait être que là.
            Les chiffres mentent rarement.
            Au suivant.
            Ce n’était pas de la chance.
            Moins de bateaux, moins de cachettes.
            Bonne cachette. Mais pas assez.
            Adieu, { $ship }.
            Le filet se resserre.
            J’ai compté. J’ai tiré. Il a coulé.
            J’y vois de plus en plus clair.
            Beau travail, matelots.
            J’aime avoir raison.
        [loss]
            Joli tir. Je t’en accorde un.
            Mon { $ship }. Je m’en souviendrai.
            Tiens. Toi aussi, tu sais compter.
            Une perte. Pas encore un problème.
            Là, tu as toute mon attention.
            Repêchez l’équipage. Continuez à tirer.
            Bien joué. C’en est agaçant.
            Je l’aimais bien, ce { $ship }.
            Bon. Tu n’en es pas à ton coup d’essai.
            Du calme, tout le monde.
            Les chances ont un peu bougé.
            Talent ou hasard ? Nous verrons.
            Celui-là, tu me le paieras.
        [own-misses]
            Improbable. Mais pas impossible.
            Chaque raté me dit où tu n’es pas.
            Tu te caches bien. Pour l’instant.
            De bons tirs, de mauvais résultats.
            Intéressant. Très intéressant.
            La mer commence à manquer de place.
            Je ne m’inquiète pas. Je compte.
            Le vent est avec toi. Il tournera.
        [rival-misses]
            Cherche où un bateau peut encore tenir.
            Repère le plus grand espace libre.
            Respire. Puis vise.
            La malchance passe. Garde ton sang-froid.
            Tu me laisses beaucoup de temps.
            Compte les cases avant de tirer.
            Mon équipage se repose bien.
            Même les bons tirs ratent. Continue.
        [own-last-ship]
            Un seul bateau me suffit.
            Une petite chance reste une chance.
            Éteignez tout. Coupez les moteurs.
            J’ai gagné en partant de plus loin.
            Voilà qui devient intéressant.
        [rival-last-ship]
            Plus qu’un. Je compte ses cachettes.
            Impossible de fuir, à présent.
            Finissons-en.
            Ton dernier bateau doit se sentir seul.
            Ce n’est qu’une question de temps.
        [own-comeback]
            Égalité. Tu me croyais partie ?
            Le calcul finit toujours par payer.
            Ne crie jamais victoire trop tôt.
        [rival-comeback]
            Je te tenais. Comment as-tu fait ?
            Égalité. Je suis impressionnée.
            Ce n’était pas dans mes calculs.
        [won]
            Beau combat. Entraîne-toi et reviens.
            Les chiffres étaient de mon côté.
            Tu m’as donné du mal. C’est bien.
            Étudie cette partie, puis reviens me voir.
            Voilà pourquoi j’ai le grand chapeau.
        [lost]
            Tu as déjoué tous mes calculs. Bravo.
            Je te prendrais bien dans mon équipage.
            J’avais tout prévu, sauf toi.
            Belle victoire. Je veux ma revanche.
            Je te salue. Ne t’y habitue pas.
       *[drawn]
            Égalité. Cela ne règle rien.
    }

battle-lines-admiral =
    { $occasion ->
        [greeting]
            Ah. Un jour nouveau, un jeu ancien.
            J’y jouais bien avant ta naissance.
            Chacun a ses manies. Je les collectionne.
            Assieds-toi. Ce sera instructif.
            Cinquante ans de mer. Étonne-moi.
        [gain]
            À ton âge, j’ai coulé mon premier { $ship }.
            Ils les cachent toujours là.
            La mer finit par tous les prendre.
            Vieille ruse, mais toujours bonne.
            Cela me rappelle un hiver lointain.
            Un brave navire. Chapeau bas, tous.
            La patience, puis le tonnerre.
            Repose en paix, { $ship }.
            Celui-là, je le sentais dans ma barbe.
            J’ai déjà vu cette bataille.
            Une histoire de plus pour mes mémoires.
            Allons. Cela arrive même aux amiraux.
            Mes vieux yeux voient encore clair.
        [loss]
            Ha ! Quel tir splendide !
            Ce { $ship } et moi avons grandi ensemble.
            On ne m’avait pas fait ça depuis des années.
            J’en ai perdu d’autres. Continue.
            Qui t’a appris ça ? Moi ?
            Tant mieux. Je m’endormais.
            Tu as renversé ma tisane.
            Adieu, mon vieux { $ship }.
            Tu as le pied marin, finalement.
            Il me faudra un nouveau chapitre.
            Par ma barbe !
            De l’audace. J’aime l’audace.
            Ce n’est qu’un navire. Mais aïe.
        [own-misses]
            Jadis, j’ai raté neuf jours de suite.
            La mer garde ses secrets. Un temps.
            Tu les as cachés avec soin.
            Un vieil homme n’est jamais pressé.
            Hum. Voilà qui est nouveau.
            J’apprends à te connaître.
            C’est le calme avant la tempête.
            Qu’on m’apporte mon autre longue-vue.
        [rival-misses]
            Pour vivre vieux, vivons cachés.
            La mer est vaste, n’est-ce pas ?
            Cherche là où je n’irais jamais.
            Un été, je n’ai pas touché un seul navire.
            Garde ton calme, moussaillon.
            Réveille-moi si tu trouves quelque chose.
            Chaque plouf est une petite leçon.
            J’ai choisi ces cachettes moi-même.
        [own-last-ship]
            Un navire et un amiral. C’est bien assez.
            J’ai débuté avec un seul navire, tu sais.
            Nous y voilà donc. Merveilleux !
            Je reste à bord, bien entendu.
            Tu vas voir ce qu’est une vraie cachette.
        [rival-last-ship]
            La dernière page de l’histoire.
            Un seul navire. Mène-le fièrement.
            Le soir tombe, moussaillon.
            Je trouve toujours le dernier.
            Finissons en beauté.
        [own-comeback]
            Méfie-toi des vieux loups de mer.
            La marée finit toujours par remonter.
            Je me reposais les yeux, voilà tout.
        [rival-comeback]
            Égalité ! Tu ne renonces jamais.
            C’est ainsi que naissent les légendes.
            J’ai crié victoire trop tôt. À mon âge !
        [won]
            Beau combat. Je m’en souviendrai.
            L’expérience l’emporte. Cette fois.
            Un jour, tu me battras. Pas aujourd’hui.
            Change tes habitudes, et reviens.
            Belle bataille. Et maintenant, la sieste.
        [lost]
            Magnifique. Prends mon bicorne.
            Enfin quelqu’un à ma hauteur !
            Je raconterai cela pendant des années.
            La mer est à toi. Pour aujourd’hui.
            Battu ! Je me sens rajeunir.
       *[drawn]
            L’honneur est sauf. Une tisane ?
    }

table-lines-pip =
    { $occasion ->
        [greeting]
            Je peux avoir les chevaux ?
            Je sais presque jouer !
            Prêt ! C’est à qui ?
        [gain]
            Youpi ! J’ai réussi !
            C’est à moi, maintenant ?
            Oh, c’était trop bien !
            Je l’ai vu tout seul !
        [loss]
            Hé, j’en avais besoin !
            Oups. Ça compte pas, hein ?
            Je l’avais pas vu venir.
            Aïe ! Ça, ça fait mal.
        [won]
            J’ai gagné ? J’AI GAGNÉ !
            Je cours le dire à Cuistot !
        [lost]
            Tu as gagné ! On rejoue ?
            Tu m’apprends ?
       *[drawn]
            On gagne tous les deux !
    }

table-lines-cook =
    { $occasion ->
        [greeting]
            Attention à la farine.
            Une partie avant le repas ?
            J’espère que tu as faim.
        [gain]
            Miam. Un délice.
            Hop, dans la marmite.
            Tout chaud sorti du four !
            Une grosse part pour moi.
        [loss]
            Trop épicé pour moi !
            Tu as pris le meilleur !
            Et voilà, ma soupe brûle.
            Pas de dessert pour toi.
        [won]
            Tu fais la vaisselle.
            Souris, il y a du gâteau.
        [lost]
            Les carottes sont cuites.
            C’est quoi, ta recette ?
       *[drawn]
            On coupe la poire en deux.
    }

table-lines-plumb =
    { $occasion ->
        [greeting]
            Commençons à l’heure pile.
            Mes crayons sont taillés.
            Prière de jouer proprement.
        [gain]
            Comme à la page douze.
            Coché. J’adore cocher.
            Propre et net.
            De la méthode, vois-tu.
        [loss]
            Ce n’était pas dans le plan.
            Ce n’est pas réglementaire !
            Je refais mes calculs.
            Fâcheux. Très, très fâcheux.
        [won]
            Terminé, et en bon ordre.
            Celle-ci, je la souligne.
        [lost]
            Il me faut un nouveau plan.
            Pas une seule faute.
       *[drawn]
            Égalité parfaite. Exquis.
    }

table-lines-finch =
    { $occasion ->
        [greeting]
            Assieds-toi. Fais « aaah ».
            Ça ne fera pas mal. Ou si peu.
            Patient suivant !
        [gain]
            Il fallait l’enlever.
            Une petite opération.
            Ça va piquer un peu.
            Du travail de chirurgienne.
        [loss]
            Il me faut un pansement.
            Ça va laisser un bleu.
            Mon pouls s’emballe.
            Infirmier ! Vite !
        [won]
            Du repos, et reviens demain.
            Je te prescris de l’exercice.
        [lost]
            Tu es en pleine forme.
            Là, je n’ai aucun remède.
       *[drawn]
            Les deux patients vivront.
    }

table-lines-vane =
    { $occasion ->
        [greeting]
            Je ne devine jamais. On y va ?
            Montre-moi ce que tu sais.
            Prends ton temps.
        [gain]
            Comme prévu.
            Ce n’était pas de la chance.
            J’aime avoir raison.
            Je l’avais vu venir de loin.
        [loss]
            Là, tu as mon attention.
            Bien joué. C’est agaçant.
            Pas encore un problème.
            Je m’en souviendrai.
        [won]
            Entraîne-toi et reviens.
            Tu m’as donné du mal. Bien.
        [lost]
            Je te salue.
            Je veux ma revanche.
       *[drawn]
            Cela ne règle rien.
    }

table-lines-admiral =
    { $occasion ->
        [greeting]
            Jour nouveau, jeu ancien.
            Assieds-toi. Étonne-moi.
            Ce sera instructif.
        [gain]
            Une bonne vieille ruse.
            La patience, puis le tonnerre.
            J’ai encore l’œil.
            Ce sera dans mes mémoires.
        [loss]
            Ha ! Splendide !
            Par ma barbe !
            Qui t’a appris ça ? Moi ?
            Tu as renversé ma tisane.
        [won]
            Beau combat. À la sieste.
            Un jour, mais pas aujourd’hui.
        [lost]
            Superbe. Prends mon bicorne.
            Enfin quelqu’un à ma hauteur !
       *[drawn]
            L’honneur est sauf. Tisane ?
    }
