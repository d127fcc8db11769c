import_skip_no_question = 没有题干
question_fault_answers = 有 { $count } 个选项，但需要 { $least } 到 { $most } 个
import_skip_answer_count = 有 { $count } 个选项，但需要正好 4 个
import_skip_too_long = 太长了，题干最多 { $question } 个字符，每个选项最多 { $answer } 个
import_skip_right_is_blank = 正确答案没有指向任何选项
import_skip_right_unmatched = 正确答案“{ $answer }”和哪个选项都对不上
import_skip_none_right = 没有标出正确答案
import_skip_several_right = 标出了多个正确答案
import_skip_same_answers = 有两个选项相同
import_skip_other_kind = 属于这里无法出的题型，例如作文
import_skip_open_brace = 选项列表缺少右花括号
import_skip_no_letters = 没有带字母的选项

import_doubt_encoding = 文件没有注明文字编码，已按 { $encoding } 读取。如果出现乱码，请另存为 CSV UTF-8 或 xlsx。

cause_import_not_text = 它既不是文本，也不是能读取的文档类型
cause_import_no_form = 里面既没有写着题干和选项的行，也没有下方列着带字母选项的题目
cause_import_pdf = 它是 PDF；请复制其中的文字再粘贴，或使用生成它的原文档
cause_import_web_page = 它是网页；请复制其中的文字再粘贴
cause_import_cut_short = 文件不完整

credit_built_in_questions = 由 AI 模型为 Custom Puzzle 编写
credit_open_trivia = 题目来自 Open Trivia DB（CC BY-SA 4.0）
credit_trivia_api = 题目来自 The Trivia API（CC BY-NC 4.0）

import_row = 第 { $row } 行
import_sheet_row = { $sheet }，第 { $row } 行
