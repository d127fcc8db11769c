### The library of photos, and passing a photo on.

photos_title = Photos
photos_all = All photos
photos_surprise = Surprise me
photos_add = Add photos
photos_add_folder = Add a folder
photos_empty = No photos yet. Drop some here, or a whole folder.
photos_note = Select photos to play, share or remove them. Only shared ones are seen by the other players of this computer, just as they look here.
photos_size =
    { $count ->
        [one] { $count } photo · { $megabytes } MB on this computer
       *[other] { $count } photos · { $megabytes } MB on this computer
    }
photos_full = The library is full, with { $count } photos. Remove some first.
# A tag on a photo that every player of this computer has.
photos_shared = Shared
photos_shared_photo = Shared photo
photos_private_photo = Private photo
photos_selected = Selected: { $count }
photos_select_all = Select all
photos_use = Play this one
photos_share = Share with the family
photos_make_private = Make private
photos_remove = Remove
photos_undo = Undo
photos_removed =
    { $count ->
        [one] { $count } photo was removed.
       *[other] { $count } photos were removed.
    }
photos_share_which = What should the family get?
photos_share_part = The framed part
photos_share_whole = The whole photo

## Many photos at once

photos_arriving = Adding photos: { $done } of { $count }
photos_added =
    { $count ->
        [one] { $count } photo was added.
       *[other] { $count } photos were added.
    }
photos_repeats =
    { $count ->
        [one] { $count } was here already.
       *[other] { $count } were here already.
    }
photos_unread =
    { $count ->
        [one] { $count } file could not be added
       *[other] { $count } files could not be added
    }

## Refusals

# In brackets after "This picture is damaged and cannot be shown".
cause_photo_scrambled = a part of its data is missing or scrambled
error_photo_rare_kind = This picture is saved in a way that cannot be read here. Open it in your photo app, choose Export or Save As, and pick JPG.
# $format is such as "a HEIC photo".
error_photo_left_out = This file is { $format }, which this copy of Custom Puzzle was built without. Open it in your photo app, choose Export or Save As, and pick JPG.

## Passing a finished puzzle on

passing_file_holds = The file will hold all of this picture, with your name and your time.
passing_next_sees = They will see all of this picture.
passing_save = Save the file
# A puzzle that somebody else played first, in the list of unfinished games.
passing_from = { $title }, from { $name }
# $moves is such as "12 moves".
passing_tally =
    { $points ->
        [one] { $moves }, { $points } point
       *[other] { $moves }, { $points } points
    }
