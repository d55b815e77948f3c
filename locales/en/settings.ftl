### The settings page, and the page for an address that leads nowhere.

## Settings. The options of each choice share one row, so keep them short.

settings-title = Settings
settings-help = Changes are saved as you make them, in this browser only.
settings-name = Name
# The choice of a small picture that stands for the player.
settings-picture = Picture
settings-theme = Theme
settings-theme-system = Automatic
settings-theme-light = Light
settings-theme-dark = Dark
settings-pace = Speed
settings-pace-relaxed = Slow
settings-pace-normal = Normal
settings-pace-instant = Instant
settings-pace-help = How long the computer waits before it fires back. Instant also turns off the explosions.
settings-talk = The computer talks
settings-talk-help = Short remarks during a game.
settings-music = Music
settings-music-help = A quiet tune while you play.
settings-effects = Sound effects
settings-effects-help = Shots, splashes and sinkings.
settings-buzz = Vibration
settings-buzz-help = A phone buzzes when your ship is hit.
settings-account = Account
settings-account-detail = For ratings, and other devices
# A link to the licences of the software.
settings-licences = Licences

## Lettering: what the cells of a Battleship board are called

settings-lettering = Lettering
# The Latin letters A, B, C. If your language has another alphabet, say which these are.
settings-lettering-rows = Letters on rows
settings-lettering-columns = Letters on columns
# On the columns, with no J or K.
settings-lettering-italian = Italian letters
settings-lettering-russian = Russian letters
settings-lettering-ukrainian = Ukrainian letters
# Two numbers, as on a graph at school.
settings-lettering-pairs = (x, y) pairs
# $cell is such as B7 or G2.
settings-lettering-help = In Battleship, the seventh cell in the second row is called { $cell }.
# $cell is (7, 9).
settings-lettering-pairs-help = In Battleship, the seventh cell in the second row is called { $cell }: x counts from the left, and y from the bottom.

## Your data

settings-data = Your data
settings-data-help = Your games and settings are kept in this browser. Export saves them as a file. Import reads that file, here or on another device.
# Three buttons.
settings-export = Export
settings-import = Import
settings-clear = Clear
# While a file is being read.
settings-importing = Reading…
settings-imported =
    { $added ->
        [one] Imported { $added } game.
       *[other] Imported { $added } games.
    }
# $known is the number of games in the file that this browser had already.
settings-imported-and-skipped =
    { $added ->
        [one] Imported { $added } game, and skipped { $known } already here.
       *[other] Imported { $added } games, and skipped { $known } already here.
    }
# It follows a sentence that says why.
settings-not-imported = Nothing was imported.
settings-clear-title = Clear every finished game?
settings-clear-detail = All wins, losses and ranks are deleted from this browser, for every game and level; daily battles stay. Export them first to keep a copy.
settings-cleared = Every finished game has been cleared. Daily battles stay.
settings-storage-risk = This browser may delete your games if you stay away, or if it runs short of space. To be safe, export them now and then, or install Wardroom from the browser’s menu.

## Page not found

missing-title = Page not found
# Read by screen readers.
missing-picture = A shot that missed, on an empty board
# "A miss" as in Battleship. $path is the end of the address, such as /rulez.
missing-detail-html = A miss: there is nothing at <code>{ $path }</code>. Your games and scores are safe.
# Two buttons.
missing-home = Back to the front page
missing-rules = Read the rules
