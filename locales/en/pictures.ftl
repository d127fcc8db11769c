## Causes that follow "This file could not be read:"

# The file is not there.
cause_photo_not_found = it was not found
cause_photo_denied = permission denied
cause_photo_not_read = the disk or device gave an error
cause_photo_special_file = it is not an ordinary file

## Causes in brackets after "This picture is damaged and cannot be shown"

cause_photo_no_pixels = it has no pixels
cause_photo_decoder_failed = the decoder gave up

## Causes that follow "This pack is damaged:"

cause_pack_no_manifest = it has no manifest.json
cause_pack_no_picture = its picture is missing
cause_pack_not_zip = it is cut short, or is not a ZIP file
cause_pack_many_files = it holds more than 200 files

## Causes that follow "This pack's manifest is not valid:"

cause_manifest_title = the title needs 1 to 60 characters on one line
cause_manifest_credit = the credit has at most 200 characters on one line
cause_manifest_grid = the grid needs 3 to 8 squares a side
cause_manifest_seconds = the time limit needs to be 1 to 86,400 seconds
cause_manifest_moves = the move limit needs to lie between the number of squares and 10,000

## The gallery

# "Model" is an AI model.
credit_gallery = Model-drawn for Custom Puzzle
gallery_balloons = Balloons
gallery_autumn_fox = Autumn Fox
gallery_farm_morning = Farm Morning
gallery_harbour = Harbour
gallery_mountain_lake = Mountain Lake
gallery_space_voyage = Space Voyage
gallery_desert_caravan = Desert Caravan
gallery_winter_village = Winter Village
gallery_coral_reef = Coral Reef
gallery_jungle_parrots = Jungle Parrots
gallery_flower_garden = Flower Garden
gallery_night_city = Night City
gallery_canal_town = Canal Town
gallery_old_library = Old Library
gallery_patchwork_valley = Patchwork Valley
gallery_market_day = Market Day
gallery_funfair = Funfair
gallery_butterfly_house = Butterfly House
