photos_title = Photos
photos_all = Toutes les photos
photos_surprise = Surprenez-moi
photos_add = Ajouter des photos
photos_add_folder = Ajouter un dossier
photos_empty = Pas encore de photos. Déposez-en ici, ou déposez tout un dossier.
photos_note = Sélectionnez des photos pour jouer avec, les partager ou les retirer. Les autres profils de cet ordinateur ne voient que les photos partagées, telles qu’elles apparaissent ici.
photos_size =
    { $count ->
        [one] { $count } photo · { $megabytes } Mo sur cet ordinateur
       *[other] { $count } photos · { $megabytes } Mo sur cet ordinateur
    }
photos_full = La photothèque est pleine, avec { $count } photos. Retirez-en d’abord quelques-unes.
photos_shared = Partagée
photos_shared_photo = Photo partagée
photos_private_photo = Photo privée
photos_selected = Sélection : { $count }
photos_select_all = Tout sélectionner
photos_use = Jouer avec celle-ci
photos_share = Partager en famille
photos_make_private = Rendre privée
photos_remove = Retirer
photos_undo = Annuler
photos_removed =
    { $count ->
        [one] { $count } photo a été retirée.
       *[other] { $count } photos ont été retirées.
    }
photos_share_which = Que partager avec la famille ?
photos_share_part = La partie cadrée
photos_share_whole = La photo entière

photos_arriving = Ajout des photos : { $done } sur { $count }
photos_added =
    { $count ->
        [one] { $count } photo a été ajoutée.
       *[other] { $count } photos ont été ajoutées.
    }
photos_repeats =
    { $count ->
        [one] { $count } était déjà là.
       *[other] { $count } étaient déjà là.
    }
photos_unread =
    { $count ->
        [one] { $count } fichier n’a pas pu être ajouté
       *[other] { $count } fichiers n’ont pas pu être ajoutés
    }

cause_photo_scrambled = une partie de ses données est manquante ou altérée
error_photo_rare_kind = Cette image est enregistrée sous une forme impossible à lire ici. Ouvrez le fichier dans votre application photo, choisissez « Exporter » ou « Enregistrer sous », puis JPG.
error_photo_left_out = Ce fichier est { $format }, un format qui n’est pas inclus dans cet exemplaire de Custom Puzzle. Ouvrez le fichier dans votre application photo, choisissez « Exporter » ou « Enregistrer sous », puis JPG.

passing_file_holds = Le fichier contiendra toute cette image, avec votre nom et votre temps.
passing_next_sees = Cette personne verra toute cette image.
passing_save = Enregistrer le fichier
passing_from = { $title } (défi lancé par { $name })
passing_tally =
    { $points ->
        [one] { $moves }, { $points } point
       *[other] { $moves }, { $points } points
    }
