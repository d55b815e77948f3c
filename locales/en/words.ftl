### Words: a crossword game with letter tiles. Its dictionary and tiles are English in every language.
### A $word is such as QUIZ. A $play is a word with its place, if it has one: QUIZ at H4 across.
### A $score is in points. The rack holds a player’s seven tiles, and a blank can be any letter.

## Words, tiles and points

words-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
# $cell is such as H4.
words-play-across = { $word } at { $cell } across
words-play-down = { $word } at { $cell } down
# The two ways to play.
words-mode-board = Board
words-mode-race = Race

## The board and the rack, as screen readers read them

words-board = Word board
# In a race, the row that the word is written in.
words-row = Your word
words-rack = Your rack
words-tile = { $letter }, { words-points }
words-tile-blank = blank
words-tile-named-blank = { $letter }, blank
# A square’s name is its place, and then a tile or one of these.
words-square-empty = empty
# One character each, for "letter" and "word". A bonus square shows one after its number: 2L, 3W.
words-initial-letter = L
words-initial-word = W
words-square-double-letter = double letter
words-square-triple-letter = triple letter
words-square-double-word = double word
words-square-triple-word = triple word
# Notes on a square.
words-mark-last = last play
words-mark-best = best play
words-mark-draft = not yet played
words-mark-next-across = next tile, across
words-mark-next-down = next tile, down
words-mark-selected = selected

## The controls. The buttons share a line on a phone, so keep them short.

words-shuffle = Shuffle
# Takes the tiles that are laid out back to the rack.
words-recall = Recall
# Plays the word that is laid out.
words-commit = Play
words-swap = Swap
words-pass = Pass
words-hint = Hint
words-new-game = New game
words-hint-title = Play on unranked?
words-hint-detail = A game with a hint is kept in your history, but is not ranked.
words-hint-action = Show hint
words-pass-title = Pass this turn?
words-pass-detail = You score nothing and keep your tiles. Six scoreless turns in a row end the game.
words-swap-title = Swap tiles
words-swap-detail = Choose the tiles to put back. It takes your turn.
words-swap-action =
    { $tiles ->
        [one] Swap { $tiles } tile
       *[other] Swap { $tiles } tiles
    }
# A title, above the letters from A to Z.
words-blank-title = The blank stands for
words-dictionary-failed = The dictionary could not be loaded.
# While the device is passed to the next player.
words-cover = The others should look away.

## Setting up a game

words-setup-mode = Mode
words-setup-about-race = No board: spell words from your rack. The first past 100 wins.
words-setup-about-board = Build a crossword until the tiles run out. The highest total wins.
# Shown only in languages other than English.
words-setup-english = The words are English.
# Above the four choices that follow.
words-setup-players = Players
words-setup-computer = Computer
words-setup-two = Two
words-setup-three = Three
words-setup-four = Four

## The news beside the board

words-news-played =
    { $who ->
        [you] You played { $play } for { $score }.
       *[other] { $who } played { $play } for { $score }.
    }
words-news-swapped =
    { $who ->
        [you]
            { $tiles ->
                [one] You swapped { $tiles } tile.
               *[other] You swapped { $tiles } tiles.
            }
       *[other]
            { $tiles ->
                [one] { $who } swapped { $tiles } tile.
               *[other] { $who } swapped { $tiles } tiles.
            }
    }
words-news-passed =
    { $who ->
        [you] You passed.
       *[other] { $who } passed.
    }
words-news-begin-race = Spell a word from your rack. The first past 100 wins.
words-news-begin-board = Drag, tap or type a word across the centre.
words-news-turn =
    { $who ->
        [you] Your turn.
       *[other] { $who } to play.
    }
words-news-thinking = { $name } is thinking.
words-news-last-chance = One more scoreless turn ends the game.
words-news-sending = Sending…
words-news-fetching = Fetching the dictionary…
# What the tiles laid out would score. $words is a list of one or more.
words-news-draft = { $words }: { words-points }.
# $tiles is a list of letters.
words-news-hint-swap = Hint: swap { $tiles }.
words-news-hint-pass = Hint: pass.
words-news-hint-play = Hint: { $play }, for { words-points }.
# $best is the best play’s score.
words-news-missed = You scored { $score }; the best was { $word } for { $best }.
words-news-found = You found the best play, for { $score }.
words-news-compared = { $play } would have scored { $best }, against { $score }.
# Buttons: to show the best play on the board, and to put it away.
words-news-show = Show
words-news-back = Back

## The panels beside the board

words-scores = Scores
words-clock =
    { $who ->
        [you] Your clock
       *[other] { $who }’s clock
    }
# Above the number of tiles left to draw.
words-bag = Bag
words-turns = Turns
# Entries in the list of turns, in place of a word; keep them short.
words-turn-swap = Swap { $tiles }
words-turn-pass = Pass
words-turn-went-out = Used every tile
# $letters were still on the rack at the end.
words-turn-left = Left { $letters }
# Beside a turn: what would have scored most.
words-turn-best = best { $word } { $score }
words-unseen = Unseen tiles
words-unseen-summary =
    { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } not seen yet · { $vowels ->
        [one] { $vowels } vowel
       *[other] { $vowels } vowels
    }

## How a game ended

words-ending-win =
    { $who ->
        [you] You win!
       *[other] { $who } wins.
    }
# $names is a list of two or more, and may have "You" in it.
words-ending-tie = { $names } tie.
# To go out is to play one’s last tile.
words-ending-out =
    { $who ->
        [you] You went out with { $word }.
       *[other] { $who } went out with { $word }.
    }
words-ending-finish =
    { $who ->
        [you] You passed 100 with { $word }.
       *[other] { $who } passed 100 with { $word }.
    }
words-ending-left =
    { $who ->
        [you] You left the game.
       *[other] { $who } left the game.
    }
words-ending-time =
    { $who ->
        [you] You ran out of time.
       *[other] { $who } ran out of time.
    }
words-ending-resigned =
    { $who ->
        [you] You resigned.
       *[other] { $who } resigned.
    }
words-ending-scoreless = Six turns in a row scored nothing.
# $totals is such as 412–377.
words-ending-totals = It ended { $totals }.
# Headlines on the result. Any player may be the one who won.
words-story-won = Won by { words-points }
words-story-lost = Lost by { words-points }

## Labels of figures, and the leaderboard; keep them short.

words-figure-best-word = Best word
# Above the best word’s score.
words-figure-best-score = For
words-figure-points = Points
# These count games.
words-figure-ranked = Ranked games
words-figure-won = Won
# A race that was won: "104 in 7 turns". $total is in points.
words-figure-pace = { $total } in { $turns } turns
# Games among people, listed beside the computer’s levels.
words-friends = Friends
words-no-wins-html = No wins here yet. <a href="{ $link }">Win a game</a>, with no hint, to take first place.

## The review of a finished game

# There are at most three.
words-review-headline =
    { $plays ->
        [0] No better play was missed
        [1] One play cost { words-points }
        [2] Two plays cost { words-points }
       *[other] Three plays cost { words-points }
    }
words-review-turn = Turn { $number }
words-review-missed = A play for { $best } was there
# $name may be "You". $turn is a word, or "Swap 3", or "Pass".
words-review-played = { $name }: { $turn }, for { $score }.
words-review-length = The best word had { $letters } letters.
words-review-answer = { $play } scores { $score }.
words-review-prompt = Place the word that scores most, and check it.
# The name of the field that a play is typed in, and its button.
words-review-field-label = Play to try
words-review-field-action = Try
# A button, to judge the tiles that are laid out.
words-review-check = Check
words-review-failed = That play could not be judged. Check your connection.
# $words is a list of the one or more words that one play makes.
words-review-worse = { $words } scores { $score }, and the best scores { $best }.
words-review-found = { $words } scores { $score }. You found it.
# The title of a graph of points ahead.
words-review-graph =
    { $who ->
        [you] Your lead
       *[other] { $who }’s lead
    }
