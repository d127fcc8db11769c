import_skip_no_question = não tem pergunta
question_fault_answers =
    { $count ->
        [0] tem { $count } respostas e precisa de { $least } a { $most }
        [one] tem { $count } resposta e precisa de { $least } a { $most }
       *[other] tem { $count } respostas e precisa de { $least } a { $most }
    }
import_skip_answer_count =
    { $count ->
        [0] tem { $count } respostas e precisa de exatamente 4
        [one] tem { $count } resposta e precisa de exatamente 4
       *[other] tem { $count } respostas e precisa de exatamente 4
    }
import_skip_too_long =
    { $question ->
        [one] é longa demais: os limites são { $question } caractere por pergunta e { $answer } por resposta
       *[other] é longa demais: os limites são { $question } caracteres por pergunta e { $answer } por resposta
    }
import_skip_right_is_blank = a resposta certa não aponta para nenhuma alternativa
import_skip_right_unmatched = a resposta certa “{ $answer }” não bate com nenhuma alternativa
import_skip_none_right = nenhuma resposta está marcada como certa
import_skip_several_right = há várias respostas marcadas como certas
import_skip_same_answers = duas das respostas são iguais
import_skip_no_answer_line = não tem a linha ANSWER, e nenhum asterisco ou gabarito marca uma resposta
import_skip_letters = as letras das respostas estão fora de ordem
import_skip_other_kind = é de um tipo que não pode ser usado aqui, como uma redação
import_skip_open_brace = falta fechar a chave da lista de respostas
import_skip_formula = tem uma fórmula do editor de equações, que aqui precisa ser digitada como texto
import_skip_no_letters = não tem respostas com letras
import_skip_stray_text = não faz parte de uma pergunta

import_doubt_encoding = O arquivo não diz como guarda as letras e foi lido como { $encoding }. Se as letras parecerem erradas, salve-o como CSV UTF-8 ou xlsx.
import_doubt_numbering = Os números das respostas certas podem começar em 0 ou em 1. Foram lidos começando em { $first }.
import_doubt_unmarked = Nenhuma coluna marca a resposta certa, então foi usada a coluna { $column }. É isso mesmo? Se não, indique qual é.
import_doubt_no_questions = Nenhuma coluna parece ter perguntas com resposta certa. Se houver, indique quais.
import_doubt_place_or_text = Os números ou letras da coluna { $column } podem ser as respostas certas ou as posições delas. Foram lidos como as próprias respostas. Se forem posições, indique isso nessa coluna.
import_doubt_cyrillic = O gabarito tem a letra cirílica В, que é a terceira do seu alfabeto, mas parece um B. Foi lida como a terceira resposta. Se ela quer dizer B, identifique as respostas com A, B, C e D.
import_doubt_answer_count = As colunas não têm cabeçalho, e { $count } delas foram lidas como respostas.
import_doubt_sheets = Estas abas estão ocultas ou não têm perguntas, e ficaram de fora: { $sheets }.
import_doubt_xls = Não é possível ler a formatação de um arquivo xls: frações, porcentagens, moeda, datas, sobrescrito, negrito e preenchimentos. Se as perguntas dependem disso, salve como xlsx.
import_doubt_short_questions = A coluna usada para as perguntas só tem nomes ou palavras soltas. Esta é mesmo uma tabela de perguntas?
import_doubt_sheet_pictures = As imagens colocadas sobre a planilha não são importadas. Adicione-as às perguntas depois.
import_doubt_pictures =
    { $count ->
        [one] { $count } pergunta tem uma imagem que não veio no arquivo ou não pode ser lida. Adicione-a depois.
       *[other] { $count } perguntas têm uma imagem que não veio no arquivo ou não pode ser lida. Adicione-as depois.
    }

cause_import_old_office = é um arquivo antigo do Office que não é planilha, ou tem senha; salve-o como docx, xlsx ou CSV
cause_import_not_text = não é um texto nem um documento de um tipo que possa ser lido
cause_import_no_form = não tem linhas com uma pergunta e suas respostas, nem perguntas seguidas de respostas com letras
cause_import_pdf = é um PDF; copie e cole o texto dele, ou use o documento original
cause_import_web_page = é uma página da web; copie e cole o texto dela
cause_import_other_document = é um documento de outro tipo; salve-o como docx, xlsx, ods ou CSV, ou cole o texto dele
cause_import_other_xml = é XML, mas não do Moodle
cause_import_xml = o XML não é válido: { $cause }
cause_import_cut_short = ele está incompleto
cause_import_damaged = ele está danificado ({ $cause })
cause_import_json = o JSON não é válido: { $cause }
cause_import_xlsx_damaged = não é uma planilha xlsx completa (está danificado)

credit_built_in_questions = Escritas por um modelo de IA para o Custom Puzzle
credit_open_trivia = Perguntas do Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Perguntas de The Trivia API (CC BY-NC 4.0)

import_row = Linha { $row }
import_sheet_row = { $sheet }, linha { $row }
