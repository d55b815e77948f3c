### Small parts that many screens share.

## Avatars: pictures that a player chooses among. Their names are read by screen readers.

ui-avatar-anchor = Anchor
ui-avatar-compass = Compass
# A ship’s wheel.
ui-avatar-helm = Helm
ui-avatar-lighthouse = Lighthouse
ui-avatar-whale = Whale
ui-avatar-octopus = Octopus
ui-avatar-gull = Gull
# A small sailing boat.
ui-avatar-sloop = Sloop
ui-avatar-lifebuoy = Lifebuoy
ui-avatar-trident = Trident

## Buttons and fields

# Opens a menu of other buttons.
ui-more = More
# A verb. It follows a summary of some choices, and unfolds them.
ui-change = Change
ui-front-page = Back to the front page
ui-music = Music
ui-sound-effects = Sound effects
ui-name-too-long =
    { $count ->
        [one] A name holds up to { $count } character.
       *[other] A name holds up to { $count } characters.
    }
# These four step through a game’s moves or shots.
ui-step-first = First
ui-step-previous = Previous
ui-step-next = Next
ui-step-last = Last

## Read by screen readers

ui-loading = Loading
# The card that says how a game ended.
ui-result = Result
# The heading of a column of links.
ui-link-column = Link

## Tables

ui-show-fewer = Show fewer
# A button. $total is how many rows there are in all.
ui-show-more = Show more of { $total }

## Sharing and failures

ui-copied = Copied. Paste it wherever you like.
# Above a box that holds a link or a text.
ui-copy-refused = This browser would not copy it. Select it, and copy it yourself.
ui-file-unreadable = The browser could not open the file.
# Follows a sentence that says what failed.
ui-check-connection = Check your connection.

## The coach’s review of a game

# Read by screen readers: the list of the moves that mattered most.
ui-moments = Moments
# A button. $title is the lesson’s.
ui-moment-lesson = Lesson: { $title }
ui-moment-answer = Show the answer
# A button: look for a better move than the one that was played.
ui-moment-try = Try again
# Read by screen readers. $title is a graph’s, and the others are its values, such as 52%.
ui-graph-summary = { $title }: first { $first }, lowest { $lowest }, highest { $highest }, last { $last }
# The same, before any value is known.
ui-graph-unknown = { $title }: first unknown, lowest unknown, highest unknown, last unknown

## The two ends of a chart of results over time. Keep them short.

ui-plot-first = first
ui-plot-latest = latest

## Trouble with the browser’s storage

ui-storage-unsaved = This browser’s storage is blocked or full. You can play, but nothing will be saved.
ui-storage-damaged =
    { $damaged ->
        [one] Some saved data cannot be read, and has been kept apart, unchanged: { $damaged } damaged item.
       *[other] Some saved data cannot be read, and has been kept apart, unchanged: { $damaged } damaged items.
    }
ui-storage-newer =
    { $newer ->
        [one] Some saved data cannot be read, and has been kept apart, unchanged: { $newer } item from a newer version of Wardroom.
       *[other] Some saved data cannot be read, and has been kept apart, unchanged: { $newer } items from a newer version of Wardroom.
    }
ui-storage-damaged-and-newer =
    Some saved data cannot be read, and has been kept apart, unchanged: { $damaged ->
        [one] { $damaged } damaged item
       *[other] { $damaged } damaged items
    } and { $newer ->
        [one] { $newer } item
       *[other] { $newer } items
    } from a newer version of Wardroom.
# A button that hides the notice.
ui-storage-dismiss = Dismiss
ui-storage-download = Download
ui-storage-delete = Delete
ui-storage-delete-title = Delete the data that cannot be read?
ui-storage-delete-detail = It cannot be brought back, so download it first if you may want it.
