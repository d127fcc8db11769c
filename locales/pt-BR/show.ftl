show_calm = Modo calmo: sem placar, sequências nem música
show_by_hand = Sem celulares: eu marco a resposta de cada equipe
show_keys = <kbd>Page Down</kbd>, <kbd>→</kbd> ou um passador de slides avança. <kbd>B</kbd> pausa, <kbd>V</kbd> anula a pergunta e <kbd>C</kbd> liga ou desliga o modo calmo.
show_leaders = Na liderança
show_more_level = e mais { $count } com a mesma pontuação
show_last_answers = Esperando as últimas respostas
show_answer_for = Responder por { $name }
show_well_done = Parabéns, pessoal!
show_right_together =
    { $count ->
        [0] Vocês somaram { $count } acertos.
        [one] Vocês somaram { $count } acerto.
       *[other] Vocês somaram { $count } acertos.
    }

show_character = Trocar de personagem
show_streak =
    { $count ->
        [one] { $count } acerto seguido
       *[other] { $count } acertos seguidos
    }
show_gap =
    { $count ->
        [one] { $count } ponto atrás da posição acima
       *[other] { $count } pontos atrás da posição acima
    }
show_not_asked = Você joga a partir da próxima pergunta. A resposta certa era { $answer }.
show_finished = Muito bem!
show_missed = Vale a pena rever
show_none_missed = Você não errou nada.
show_you_said = Você respondeu: { $answer }
show_no_answer = Você não respondeu.
show_right_answer = Resposta certa: { $answer }
show_lesson_ended = A lição terminou
show_lesson_left =
    { $count ->
        [one] Faltou responder { $count } pergunta.
       *[other] Faltou responder { $count } perguntas.
    }
room_error_seat_taken = O anfitrião passou seu lugar para outro celular. Se foi um engano, peça para voltar.
room_error_given_up = Faz um tempo que não há conexão com o anfitrião. A sala pode ter sido fechada.
room_try_again = Tentar de novo
