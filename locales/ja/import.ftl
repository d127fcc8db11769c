import_skip_no_question = 問題文がありません
question_fault_answers = 選択肢が{ $count }個ですが、{ $least }～{ $most }個必要です
import_skip_answer_count = 選択肢が{ $count }個ですが、ちょうど4個必要です
import_skip_too_long = 長すぎます（問題文は{ $question }文字、選択肢は{ $answer }文字まで）
import_skip_right_is_blank = 正解に指定された選択肢がありません
import_skip_right_unmatched = 正解の「{ $answer }」が、どの選択肢とも一致しません
import_skip_none_right = 正解の印がありません
import_skip_several_right = 正解の印が複数あります
import_skip_same_answers = 同じ選択肢が2つあります
import_skip_other_kind = 作文など、ここでは出題できない種類です
import_skip_open_brace = 選択肢のリストに閉じ波かっこがありません
import_skip_no_letters = 記号付きの選択肢がありません

import_doubt_encoding = ファイルに文字コードの指定がないため、{ $encoding }として読みました。文字化けしていたら、CSV UTF-8かxlsxで保存してください。

cause_import_not_text = テキストでも、対応している種類の文書でもありません
cause_import_no_form = 問題と選択肢が並んだ行も、記号付きの選択肢が下に続く問題もありません
cause_import_pdf = これはPDFです。文章をコピーして貼り付けるか、元の文書を使ってください
cause_import_web_page = これはウェブページです。文章をコピーして貼り付けてください
cause_import_cut_short = 途中で切れています

credit_built_in_questions = Custom PuzzleのためにAIモデルが作成
credit_open_trivia = 問題の出典：Open Trivia DB (CC BY-SA 4.0)
credit_trivia_api = 問題の出典：The Trivia API (CC BY-NC 4.0)

import_row = { $row }行目
import_sheet_row = { $sheet }の{ $row }行目
