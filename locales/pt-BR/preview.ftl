import_skip_key_unknown = o arquivo não diz qual é a resposta certa
import_skip_keys_differ = o arquivo dá como certas tanto “{ $one }” quanto “{ $other }”
import_skip_model_answer = a resposta é longa demais, ou tem formas demais, para um estudante digitar exatamente
import_skip_wildcard = a resposta tem um * que vale por quaisquer letras, então é preciso listar as grafias aceitas
import_lost_object = tinha um desenho, uma equação ou um som que não foi possível importar
import_lost_symbol = tinha um símbolo de uma fonte especial que não foi possível importar
import_lost_struck_out = parte do texto está riscada
import_lost_cell = uma das células mostra um erro
import_lost_picture = a imagem não está no arquivo ou não pode ser lida
import_lost_second_picture = tem várias imagens, e só a primeira foi mantida
import_accept = Está certa assim
import_key_none = Este arquivo não diz quais são as respostas certas.
import_key_torn = As respostas certas deste arquivo podem ser lidas de mais de um jeito.
import_key_ask = Qual destas opções indica as respostas certas?
import_key_always = A resposta { $number } é sempre a certa
import_key_bold = A resposta em negrito
import_key_fill = A resposta realçada
import_key_underline = A resposta sublinhada
import_key_colour = A resposta colorida
import_key_italic = A resposta em itálico
import_key_sign = A resposta com um { $sign }
import_key_by_label = { $source }, como letra ou número da resposta
import_key_by_text = { $source }, como texto da resposta
import_key_by_look = { $source }, lendo В como B e С como C
import_key_by_place = { $source }, contando as respostas a partir de { $first }
import_key_column = A coluna “{ $heading }”
import_key_field = O campo “{ $name }”
import_key_lines = A linha de resposta
import_key_lines_with = A linha “{ $word }”
import_key_list = O gabarito
import_unused =
    { $count ->
        [one] { $count } parte do arquivo não foi usada
       *[other] { $count } partes do arquivo não foram usadas
    }
import_unused_more = e mais { $count }
import_unused_text = Texto
import_unused_object = Um desenho ou uma equação
import_unused_picture = Uma imagem
import_unused_xls_pictures = As imagens; salve o arquivo como xlsx para importá-las
import_unused_sheet = A aba “{ $sheet }”
import_unused_far_columns = Colunas depois da número { $most }
import_unused_difficulty = Dificuldades não reconhecidas
import_unused_margins = Cabeçalhos, rodapés, notas e comentários
import_unused_deleted = Texto excluído
import_unused_hidden = Texto oculto
import_unused_ruby = Guias de pronúncia acima das palavras
import_unused_titles = Títulos das perguntas
import_unused_feedback = Feedback das respostas
import_unused_answers = Respostas que só dão pontos parciais
import_line = Linha { $line }
import_question = Pergunta { $number }
import_question_at = Pergunta { $number } · { $place }
import_kept_unfinished =
    { $count ->
        [one] { $count } está por terminar. Ela fica no questionário, mas ainda não entra no jogo.
       *[other] { $count } estão por terminar. Elas ficam no questionário, mas ainda não entram no jogo.
    }
import_open_other = Abrir “{ $title }” e descartar suas correções?
cause_import_old_office = está em um formato antigo do Office; salve-o como docx ou xlsx
cause_import_password = tem senha; salve uma cópia sem senha
cause_import_other_document = é um documento de outro tipo; salve-o como docx, odt, xlsx, ods ou CSV, ou cole o texto dele
cause_import_other_xml = é XML, mas não é do Moodle nem QTI
cause_import_xml = o XML dele tem um erro na linha { $line }
cause_import_json = o JSON dele tem um erro na linha { $line }
cause_import_damaged = ele está danificado
import_doubt_pictures =
    { $count ->
        [one] { $count } pergunta tem uma imagem que não veio no arquivo ou não pode ser lida. Adicione-a depois.
       *[other] { $count } perguntas têm uma imagem que não veio no arquivo ou não pode ser lida. Adicione-as depois.
    }
