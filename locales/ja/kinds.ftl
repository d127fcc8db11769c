## Kinds of question

kind_choice = 選択
kind_multi = 複数選択
kind_text = 文字入力
kind_number = 数値
kind_order = 並べ替え
kind_match = 組み合わせ
kind_poll = アンケート

## Answering

respond_several = 正しいものをすべて選んでください。
respond_order = 正しい順に並べてください。
respond_match = 合うものどうしを組み合わせてください。
respond_arrange_how = ドラッグするか、2つをタップして入れ替えるか、上下キーを使います。
respond_text = 答えを入力
respond_number = 数値を入力
respond_read_as = { $number }として扱います。
respond_no_number = まだ数値になっていません。
respond_send = 送信
respond_read_aloud = 読み上げ
lesson_thanks = 回答ありがとうございます。
lesson_partly_right = 一部正解：{ $percent }%。正解は「{ $answer }」です。
mode_missed = 間違えた問題
millionaire_timing_missed = 覚えるまでくり返し出題
# What the friend on the phone says.
friend_says = 「{ $answer }」だと思います。
friend_does_not_know = ごめんなさい、それはわかりません。
error_quiz_only_polls = この問題集はアンケートだけなので、勝つための正解がありません。レッスンで遊んでください。
error_quiz_nothing_to_practise = この問題集には、今日復習する問題はありません。

## On the projector

room_type_on_phone = 自分の端末で答えを入力してください。
room_poll_closed = みなさんの回答です。
room_right_count = 正解数：{ $count }
room_show_typed = 入力された答えを表示
# Counts a typed answer as right.
room_accept = 正解にする
room_keep_spellings = 正解にした答えを問題集に保存
room_spellings_kept = この問題集では、これらの答えも正解になります。

## In the editor

questions_kind = 種類
questions_answers_multi = 選択肢（正解すべてにチェック）
questions_answers_text = 正解とする表記
questions_answers_order = 項目（正しい順に）
questions_answers_match = ペア（後半だけ入力すると、まちがいの選択肢になります）
questions_answers_poll = 選択肢（なければ生徒が自由に入力）
questions_prompt = ペア{ $number }の前半
questions_number = 正解の数値
questions_tolerance = 許容誤差（±）
questions_unit = 単位
questions_part_credit = 部分点をつける
questions_ignore_accents = アクセント記号を区別しない
questions_language = 読み上げの言語
questions_other_language = その他、または複数
questions_export_moodle = Moodle XMLで書き出す
questions_one_deleted = 問題{ $number }を削除しました。「元に戻す」で戻せます。
questions_help_formulas = 数式は \( と \) の間に、LaTeXかボタンで書きます。コードは ``` の行2つの間に書きます。
formula_any = 数式
formula_fraction = 分数
formula_power = 累乗
formula_index = 下付き文字
formula_root = 平方根
formula_code = コード
formula_fault = 数式のこの部分を読めません：{ $part }
question_fault_explanation = 解説が{ $most }文字を超えています
question_fault_pairs = ペアが2組以上必要で、前半にはそれぞれ相手が必要です
question_fault_number = 「{ $text }」は数値ではありません
question_fault_unclear_number = 「{ $text }」は2通りに読めます。小数点（.）を使うか、区切りなしで書いてください

## Files and paper

import_skip_either_right = 複数の答えのどれでも正解になるため、1つ選ぶ必要があります
import_match_pairs = どれとどれが組になりますか？
import_words_as = 単語の出題形式
import_words_reversed = 2列目を問う
paper_version = バージョン{ $version }
paper_unfinished = 印刷されない作りかけの問題：{ $count }問。
