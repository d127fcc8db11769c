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
import_skip_other_kind = é de um tipo que não pode ser usado aqui, como uma redação
import_skip_open_brace = falta fechar a chave da lista de respostas
import_skip_no_letters = não tem respostas com letras

import_doubt_encoding = O arquivo não diz como guarda as letras e foi lido como { $encoding }. Se as letras parecerem erradas, salve-o como CSV UTF-8 ou xlsx.

cause_import_not_text = não é um texto nem um documento de um tipo que possa ser lido
cause_import_no_form = não tem linhas com uma pergunta e suas respostas, nem perguntas seguidas de respostas com letras
cause_import_pdf = é um PDF; copie e cole o texto dele, ou use o documento original
cause_import_web_page = é uma página da web; copie e cole o texto dela
cause_import_cut_short = ele está incompleto

credit_built_in_questions = Escritas por um modelo de IA para o Custom Puzzle
credit_open_trivia = Perguntas do Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = Perguntas de The Trivia API (CC BY-NC 4.0)

import_row = Linha { $row }
import_sheet_row = { $sheet }, linha { $row }
