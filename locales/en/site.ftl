### What is around every page: its header, its loading and failure, and how others see it.

## For search engines, chat apps and the installed app

# In other languages, put the game’s local name first: Statki · Wardroom.
app-name = Wardroom
app-description = Battleship in your browser: free, with no account, against a computer that never cheats.
preview = Battleship, chess and a word game: free, and with no account.
preview-invitation-title = Join my game on Wardroom
preview-invitation = Open the link and press Join. It is free, and needs no account.

## The header. Twelve links share one line, so keep each short.

nav-menu = Menu
nav-label = Pages
nav-battleship = Battleship
nav-lobby = Lobby
nav-daily = Daily
nav-puzzles = Puzzles
nav-learn = Learn
nav-chess = Chess
nav-words = Words
nav-rules = Rules
nav-leaderboard = Leaderboard
nav-progress = Progress
nav-account = Account
nav-sign-in = Sign in
nav-settings = Settings
language = Language
language-failed = That language could not be loaded. Check your connection, and try again.

## Loading, updates and failures

loading = Loading…
boot-slow = Wardroom is slow to load. Check your connection. Your games are safe.
boot-no-script = To play, turn on JavaScript, then reload.
part-slow = This part of Wardroom is slow to load. Check your connection. Your games are safe.
part-failed = This part of Wardroom could not be loaded. Check your connection. Your games are safe.
update-ready = A new version of Wardroom is ready. Your game is kept.
update-now = Update
update-later = Later
failure-title = Something went wrong
failure-detail = Wardroom could not load, or has stopped. Your game and scores are as they were last saved.
failure-advice = Check your connection, then reload the page.
