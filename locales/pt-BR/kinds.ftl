## Kinds of question

kind_choice = Escolha
kind_multi = Várias certas
kind_text = Resposta digitada
kind_number = Número
kind_order = Ordenar
kind_match = Associar
kind_poll = Enquete

## Answering

respond_several = Marque todas as certas.
respond_order = Coloque em ordem.
respond_match = Associe cada item ao seu par.
respond_arrange_how = Arraste um, toque em dois para trocá-los ou use as setas para cima e para baixo.
respond_text = Digite sua resposta
respond_number = Digite um número
respond_read_as = Isso conta como { $number }.
respond_no_number = Isso ainda não é um número.
respond_send = Enviar
respond_read_aloud = Ler em voz alta
lesson_thanks = Agradecemos sua resposta.
lesson_partly_right = Parcialmente certa: { $percent }%. A resposta certa é { $answer }.
mode_missed = Perguntas que errei
millionaire_timing_missed = Elas voltam até você aprender
# What the friend on the phone says.
friend_says = Eu diria: { $answer }.
friend_does_not_know = Desculpe, essa eu não sei.
error_quiz_only_polls = Este questionário só tem enquetes, então não há respostas certas para vencer. Jogue como lição.
error_quiz_nothing_to_practise = Nenhuma pergunta que você errou neste questionário precisa de revisão hoje.

## On the projector

room_type_on_phone = Digite sua resposta no seu aparelho.
room_poll_closed = Foi isto que vocês responderam.
room_right_count = Respostas certas: { $count }
room_show_typed = Ver respostas digitadas
# Counts a typed answer as right.
room_accept = Aceitar
room_keep_spellings = Guardar as aceitas no questionário
room_spellings_kept = O questionário agora aceita estas respostas.

## In the editor

questions_kind = Tipo
questions_answers_multi = Respostas (marque todas as certas)
questions_answers_text = Grafias aceitas
questions_answers_order = Itens, na ordem certa
questions_answers_match = Pares (preencha só a segunda metade para incluir uma opção errada)
questions_answers_poll = Respostas (se não houver, cada estudante digita a sua)
questions_prompt = Primeira metade do par { $number }
questions_number = Número certo
questions_tolerance = Tolerância (±)
questions_unit = Unidade
questions_part_credit = Dar pontos parciais
questions_ignore_accents = Acentos não contam
questions_language = Idioma, para ler em voz alta
questions_other_language = Outro, ou vários
questions_export_moodle = Exportar Moodle XML
questions_one_deleted = A pergunta { $number } foi excluída. Desfazer a traz de volta.
questions_help_formulas = Escreva uma fórmula entre \( e \), em LaTeX ou com os botões. Escreva código entre duas linhas de ```.
formula_any = Fórmula
formula_fraction = Fração
formula_power = Potência
formula_index = Subscrito
formula_root = Raiz quadrada
formula_code = Código
formula_fault = Não é possível ler a fórmula em: { $part }
question_fault_explanation = a explicação tem mais de { $most } caracteres
question_fault_pairs = precisa de pelo menos dois pares, e cada primeira metade precisa da segunda
question_fault_number = “{ $text }” não é um número
question_fault_unclear_number = “{ $text }” pode ser dois números diferentes; escreva com ponto decimal ou sem separador

## Files and paper

import_skip_either_right = qualquer uma de várias respostas estaria certa, então é preciso escolher uma
import_match_pairs = Quais formam pares?
import_words_as = Perguntar as palavras como
import_words_reversed = Perguntar a segunda coluna
paper_version = Versão { $version }
paper_unfinished = Perguntas por terminar, que não são impressas: { $count }.
