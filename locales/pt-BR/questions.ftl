questions_title = Perguntas
questions_open = Escrever e editar perguntas
questions_lead = Seus questionários, para jogar como lição ou na escada do Milionário.
questions_new_set = Novo questionário
questions_count =
    { $count ->
        [0] { $count } perguntas
        [one] { $count } pergunta
       *[other] { $count } perguntas
    }
questions_count_unfinished = { $playable } e { $count } por terminar
questions_built_in = { $count } perguntas. Copie-as para fazer mudanças.
questions_copy = Copiar
questions_copy_tip = Fazer uma cópia de { $title }
questions_copy_title = { $title } (cópia)
questions_delete = Excluir
questions_delete_title = Excluir este questionário?
questions_delete_note = Você pode restaurar “{ $title }” nesta tela por { $days } dias. Os resultados ficam guardados.
questions_deleted = Excluídos recentemente
questions_restore = Restaurar

questions_paste = Colar perguntas
questions_paste_label = Texto de um documento, uma mensagem ou uma planilha
questions_paste_hint = Ponha respostas com letras embaixo de cada pergunta. Marque a certa com um asterisco, com uma linha como “ANSWER: B” ou em um gabarito no final.
questions_paste_read = Prévia
questions_to_mend =
    { $count ->
        [one] { $count } vai ficar de fora, a menos que você a abra abaixo e corrija.
       *[other] { $count } vão ficar de fora, a menos que você as abra abaixo e corrija.
    }
questions_imported_before = Você já tem “{ $title }”. Substituir ou manter os dois?
questions_discard_title = Descartar suas correções?
questions_discard_note = O arquivo não foi alterado, então seria preciso fazê-las de novo.
questions_discard = Descartar
questions_go_on = Seguir corrigindo
questions_replace = Substituir
questions_keep_both = Manter os dois

questions_all_sets = Questionários
questions_saves_itself = As mudanças são salvas enquanto você digita.
questions_saved = Salvo.
questions_not_saved = Sua última mudança não foi salva.
questions_add = Adicionar pergunta
questions_undo = Desfazer
questions_redo = Refazer
questions_export_csv = Exportar CSV
questions_export_zip = Exportar com imagens
questions_exported = O questionário foi exportado.
questions_try = Jogar
questions_empty_set = Este questionário ainda não tem perguntas.
questions_search = Buscar
questions_faulty_only = Só as que precisam de correção
questions_none_found = Nenhuma pergunta encontrada.
questions_fault = Ainda fora do jogo: { $why }.
questions_fault_at = { $source }: { $why }.
questions_pages = Páginas
questions_page = Página
questions_of_pages = de { $count }
questions_page_before = Página anterior
questions_page_after = Próxima página

questions_question = Pergunta
questions_answers = Respostas (marque a certa)
questions_answer = Resposta { $letter }
questions_is_right = { $letter } é a resposta certa
questions_add_answer = Adicionar resposta
questions_remove_answer = Remover a resposta { $letter }
questions_fixed_order = Manter as respostas nesta ordem, como em “Todas as anteriores”
questions_explanation = Explicação, mostrada após a resposta
questions_any_difficulty = Não informada
questions_difficulty_tier = { $tier } de 5
question_picture = A imagem da pergunta
questions_add_picture = Adicionar imagem
questions_change_picture = Trocar a imagem
questions_remove_picture = Remover a imagem
questions_move_up = Subir
questions_move_down = Descer
questions_position = Mover para esta posição
questions_duplicate = Duplicar

questions_help_title = Escrever e importar perguntas
questions_help_write = Uma pergunta pode pedir uma resposta ou várias, uma palavra, um número, uma ordem, pares ou uma opinião. Ela pode ter uma imagem: escolha, solte ou cole uma com a pergunta aberta. As perguntas por terminar ficam guardadas, mas não entram no jogo.
questions_help_undo = Tudo é salvo enquanto você digita. <kbd>Ctrl</kbd> + <kbd>Z</kbd> desfaz uma mudança, até mesmo uma exclusão.
questions_help_bring = Você pode importar uma planilha, uma prova em Word ou em texto, uma lista de palavras, ou um arquivo GIFT, Moodle XML, Kahoot ou JSON. A prévia mostra todas as perguntas e permite corrigir as que não puderam ser lidas.
questions_help_export = Um arquivo exportado é importado como o mesmo questionário. O CSV abre em qualquer programa de planilhas, mas só o arquivo com imagens as leva para outro computador.
questions_help_boards = Um questionário mantém seus resultados quando você o edita. O ranking compartilhado dele depende das perguntas, respostas e imagens, por isso recomeça quando elas mudam.

lesson_help = Uma lição tem quantas perguntas você quiser, sem escada nem eliminação. Ela explica cada resposta e, no final, repete as perguntas que você errou.
lesson_count = Quantas
lesson_count_all = Todas
lesson_clock = Tempo por pergunta
lesson_no_clock = Sem relógio
lesson_shuffled = Embaralhar as perguntas
lesson_review_step = Revisão: { $step } de { $steps }
lesson_wrong = A resposta certa é { $answer }.
lesson_timed_out = O tempo acabou. A resposta certa é { $answer }.
lesson_done = Lição concluída
lesson_score = Acertos de primeira: { $right } de { $count }
lesson_reviewed = Das que você errou, acertos na segunda vez: { $right } de { $count }.
