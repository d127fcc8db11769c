### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Enregistrer en page
page_link_title = Comment l’envoyer ?
page_link = Joignez le fichier à un e-mail ou à un message. Les iPhone et les iPad n’en montrent qu’un aperçu, il leur faut donc un lien : déposez le fichier sur l’espace numérique de votre école, ou renommez-le index.html et mettez-le chez un hébergeur gratuit. Toute personne qui a le lien peut l’ouvrir.
# Shown where a preview runs no scripts.
page_note_title = Un jeu se cache ici
page_note = Cet aperçu ne peut pas le lancer. Enregistrez le fichier et ouvrez-le dans un navigateur comme Firefox, Chrome, Edge ou Safari. Sur iPhone ou iPad, demandez un lien à la personne qui vous l’a envoyé.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Accueil
page_start_again = Recommencer
page_start_again_cost = Tout ce qui a été fait sur cette page sera effacé.
page_too_large = Une page peut contenir jusqu’à { $limit } Mo. Mettez moins d’images.
page_unreadable = Impossible d’ouvrir cette page. { $cause }
page_damaged = Elle est endommagée ou incomplète. Demandez qu’on vous la renvoie.

## A gift

gift_title = Offrir en cadeau
gift_about = Un seul fichier pour jouer dans un navigateur, sans appli ni Internet.
gift_holds = Le cadeau ne contient que cette image, sans sa date ni son lieu.
gift_size = Taille
gift_greeting = Petit mot d’accueil
gift_message = Message de fin
gift_surprise = C’est une surprise, pas un secret : toute personne qui a le fichier peut y accéder.
gift_mystery = Mystère : cacher l’image jusqu’à la fin
gift_preview = Aperçu
# The name of its file.
gift_file = Un puzzle pour vous
gift_saved = Le cadeau est enregistré. Envoyez le fichier à son destinataire.
gift_too_long = Le petit mot peut compter jusqu’à { $greeting } caractères, et le message jusqu’à { $text }.
gift_for_you = Un puzzle pour vous
gift_lead = { $game }, rien que pour vous.
gift_lead_mystery = { $game }, rien que pour vous. Terminez le puzzle pour découvrir l’image.
gift_open = Ouvrir
gift_picture = L’image terminée
jigsaw_about = Environ { $count } pièces

## Homework

homework_about = Les élèves ouvrent un fichier dans un navigateur, répondent aux questions et vous envoient un code court. Collez leurs codes dans « Bilans ».
homework_is_practice = Les bonnes réponses sont dans la page : elle sert à s’entraîner, pas à évaluer.
homework_saved = Le devoir est enregistré. Envoyez le fichier à vos élèves.
homework_too_long = Un devoir peut compter jusqu’à { $count } questions. Copiez le questionnaire et raccourcissez la copie.
homework_lead = { $count ->
    [one] { $count } question. À la fin, vous recevrez un code pour votre professeur.
   *[other] { $count } questions. À la fin, vous recevrez un code pour votre professeur.
}
homework_name = Vos prénom et nom
homework_begin = Commencer
homework_hand_in = Pour rendre le devoir, envoyez ce code à votre professeur.
homework_copy = Copier le code
homework_copied = Le code est copié. Collez-le dans un message à votre professeur.
homework_save_code = Enregistrer le fichier
homework_collect = Ramasser les devoirs
homework_codes = Codes des élèves
homework_codes_hint = Collez un texte qui les contient, même une discussion entière. Ou déposez leurs fichiers sur cette fenêtre.
homework_mark = Corriger
homework_filed = { $count ->
    [one] { $count } copie a été corrigée et rangée dans « { $title } ».
   *[other] { $count } copies ont été corrigées et rangées dans « { $title } ».
}
homework_again = Devoir rendu plusieurs fois : { $names }. Le bilan montre tous les essais, et c’est le premier qui compte.
homework_repeated = Devoir déjà ramassé, compté une seule fois : { $names }.
homework_unknown = Pour un devoir absent de cet ordinateur : { $names }. Déposez la page de ce devoir sur cette fenêtre, puis ramassez de nouveau.
homework_damaged = Codes endommagés ou incomplets : { $codes }. Redemandez-les.
homework_no_codes = Il n’y a aucun code dans ce texte. Chaque code commence par CP1-.
homework_too_many = Un devoir accepte jusqu’à { $count } copies.
file_homework = Le fichier d’un devoir
file_homework_remedy = Déposez sa page sur cette fenêtre pour pouvoir de nouveau ramasser ses codes.
