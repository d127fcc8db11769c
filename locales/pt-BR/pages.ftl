### One HTML file that plays anywhere: a puzzle as a gift, or homework.

page_save = Salvar como página
page_link_title = Como faço para enviar?
page_link = Anexe o arquivo a um e-mail ou a uma mensagem. iPhones e iPads só mostram uma prévia dele, por isso precisam de um link: coloque o arquivo na plataforma da sua escola, ou mude o nome para index.html e publique em uma hospedagem gratuita. Qualquer pessoa com o link pode abrir.
# Shown where a preview runs no scripts.
page_note_title = Tem um jogo aqui dentro
page_note = Ele não funciona nesta prévia. Salve o arquivo e abra em um navegador como Firefox, Chrome, Edge ou Safari. No iPhone ou iPad, peça um link a quem enviou.
# The button that leads from the game back to the card or the homework's first screen.
page_front = Capa
page_start_again = Recomeçar
page_start_again_cost = Tudo o que foi feito até agora nesta página será apagado.
page_too_large = Em uma página cabem até { $limit } MB. Use menos imagens.
page_unreadable = Não é possível abrir esta página. { $cause }
page_damaged = Ela está danificada ou incompleta. Peça que enviem de novo.

## A gift

gift_title = Dar de presente
gift_about = Um só arquivo para jogar no navegador, sem aplicativo e sem internet.
gift_holds = O presente leva só esta imagem, sem a data nem o local.
gift_size = Tamanho
gift_greeting = Dedicatória na capa
gift_message = Mensagem no final
gift_surprise = É surpresa, mas não é segredo: qualquer pessoa com o arquivo pode descobrir.
gift_mystery = Mistério: esconder a imagem até o final
gift_preview = Prévia
# The name of its file.
gift_file = Um desafio para você
gift_saved = O presente foi salvo. Envie o arquivo para quem vai ganhá-lo.
gift_too_long = A dedicatória pode ter até { $greeting } caracteres, e a mensagem, até { $text }.
gift_for_you = Um desafio para você
gift_lead = { $game }, especialmente para você.
gift_lead_mystery = { $game }, especialmente para você. Resolva para ver a imagem.
gift_open = Abrir
gift_picture = A imagem completa
jigsaw_about = Cerca de { $count } peças

## Homework

homework_about = Os estudantes abrem um arquivo no navegador, respondem às perguntas e enviam um código curto para você. Cole os códigos em “Relatórios”.
homework_is_practice = As respostas certas ficam dentro da página, então ela serve para praticar, não para provas.
homework_saved = A tarefa foi salva. Envie o arquivo para a turma.
homework_too_long = Uma tarefa pode ter até { $count } perguntas. Copie o questionário e encurte a cópia.
homework_lead = { $count ->
    [one] { $count } pergunta. No final, você recebe um código para enviar ao professor ou à professora.
   *[other] { $count } perguntas. No final, você recebe um código para enviar ao professor ou à professora.
}
homework_name = Seu nome e sobrenome
homework_begin = Começar
homework_hand_in = Para entregar, envie este código ao professor ou à professora.
homework_copy = Copiar o código
homework_copied = O código foi copiado. Cole em uma mensagem para o professor ou a professora.
homework_save_code = Salvar como arquivo
homework_collect = Recolher tarefas
homework_codes = Códigos dos estudantes
homework_codes_hint = Cole qualquer texto com os códigos, até uma conversa inteira. Ou solte os arquivos nesta janela.
homework_mark = Corrigir
homework_filed = { $count ->
    [one] { $count } entrega foi corrigida e guardada em “{ $title }”.
   *[other] { $count } entregas foram corrigidas e guardadas em “{ $title }”.
}
homework_again = Mais de uma entrega: { $names }. O relatório mostra todas as tentativas, e vale a primeira.
homework_repeated = Entregas já recolhidas, contadas uma vez só: { $names }.
homework_unknown = De uma tarefa que não está neste computador: { $names }. Solte a página dessa tarefa nesta janela e recolha de novo.
homework_damaged = Códigos danificados ou incompletos: { $codes }. Peça que enviem de novo.
homework_no_codes = Não há nenhum código neste texto. Todos começam com CP1-.
homework_too_many = Uma tarefa aceita até { $count } entregas.
file_homework = O arquivo de uma tarefa
file_homework_remedy = Solte a página dela nesta janela para voltar a recolher os códigos.
