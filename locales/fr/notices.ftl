notice_nothing_to_paste = Il n’y a pas d’image dans le presse-papiers.
notice_paused_drop = La partie est en pause. Reprenez-la pour ouvrir un fichier.
notice_no_browser = Aucun navigateur n’a pu s’ouvrir. L’adresse est { $url }
notice_pack_installed = « { $title } » est maintenant dans le menu.
notice_set_kept = Vous pouvez jouer à « { $title } ».
notice_joined = Vous avez rejoint le classement partagé sur { $address }.
notice_server_unreached = { $address } est enregistré, mais injoignable pour l’instant. Les résultats attendront.
notice_server_kept = { $address } est injoignable pour l’instant : votre serveur actuel a donc été conservé. Vous pouvez quand même en changer dans les paramètres.
notice_login_ended = Le serveur n’accepte plus la connexion du compte { $name } : son mot de passe a peut-être changé. Reconnectez-vous pour envoyer de nouveaux résultats.
trouble_saving = L’enregistrement est impossible pour l’instant. { $cause } Vous pouvez continuer à jouer : il reprendra tout seul.
trouble_recording = De nouveaux résultats attendent dans vos parties enregistrées et ne sont pas encore classés. { $cause }
file_damaged = { $what } était endommagé. { $outcome } Le fichier endommagé est conservé sous { $path }
file_journal_missing = { $what } a perdu la liste de ses coups. { $outcome }
file_missing = { $what } avait disparu. { $outcome }
file_newer = { $what } vient d’un Custom Puzzle plus récent et reste intact. Mettez l’application à jour pour l’utiliser.
file_unreadable = { $what } est illisible et reste intact. Vérifiez que vous avez le droit d’ouvrir { $path }
file_not_saved = { $reason } Les modifications faites maintenant ne seront pas enregistrées.
file_settings = Le fichier des paramètres
file_choices = Le fichier des photos récentes et des choix du profil { $name }
file_saved_game = Le fichier de votre partie de { $game }
file_results = Le fichier des résultats
file_picture = Le fichier d’une photo
file_pack = Un pack de Fragments
file_named_pack = Le pack « { $title } »
file_question_set = Un questionnaire
file_server = Le réglage du serveur
file_restored = La dernière bonne version est rétablie.
file_lost = Il n’y avait pas de bonne version à rétablir.
file_nothing_lost = Il a été reconstruit, et aucun coup n’est perdu.
file_moves_lost = La partie reprend à son dernier état correct : vos derniers coups sont peut-être perdus.
file_results_restored = Sa dernière copie est rétablie : les résultats de vos dernières minutes de jeu peuvent manquer.
file_results_lost = Un nouveau a été créé, avec les seuls résultats encore présents dans les parties enregistrées.
file_picture_remedy = Déposez de nouveau la même photo pour la retrouver, avec ses parties en cours.
file_pack_remedy = Il n’est plus dans le menu : importez-le ou téléchargez-le de nouveau. Ses résultats sont conservés.
file_question_set_remedy = Il n’est plus dans le menu : importez-le ou récupérez-le de nouveau. Ses résultats sont conservés.
file_server_remedy = Saisissez de nouveau le serveur dans les paramètres.
cause_no_home = il n’y a pas de dossier personnel ; définissez CUSTOM_PUZZLE_DATA_DIR
cause_set_newer = ce questionnaire vient d’un Custom Puzzle plus récent
cause_set_unreadable = ce questionnaire est illisible
picker_photos = Photos et images
picker_packs = Packs de Fragments
picker_puzzles = { $game }
picker_questions = Questionnaires
picker_join_files = Fichiers d’invitation
picker_certificates = Certificats
picker_all = Tous les fichiers
untitled_question_set = Mes questions
notice_unread_lines =
    { $count ->
        [one] La ligne { $lines } ne fait partie d’aucune grille et a été ignorée.
       *[other] Ces lignes ne font partie d’aucune grille et ont été ignorées : { $lines }.
    }
notice_many_unread_lines = { $count } lignes ne font partie d’aucune grille et ont été ignorées. Les premières sont { $lines }.
file_older = { $what } vient d’un Custom Puzzle plus ancien. Il reste intact et sera converti au prochain démarrage de l’application.
notice_not_upgraded = Les données enregistrées par un Custom Puzzle plus ancien n’ont pas toutes pu être converties. { $cause } Rien n’est perdu, et l’application réessaiera au prochain démarrage.
file_steps_lost =
    { $count ->
        [one] Une étape est perdue, par exemple une réponse ou l’arrivée d’un invité. Le reste continue.
       *[other] { $count } étapes sont perdues, par exemple des réponses ou l’arrivée d’un invité. Le reste continue.
    }
notice_results_keep_account = Dans les classements, les résultats de ce profil gardent le nom de son compte, { $name }.
