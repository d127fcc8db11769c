## Kinds of question

kind_choice = 单选
kind_multi = 多选
kind_text = 填空
kind_number = 数字
kind_order = 排序
kind_match = 配对
kind_poll = 投票

## Answering

respond_several = 选出所有正确的选项。
respond_order = 按顺序排好。
respond_match = 把对应的项配成对。
respond_arrange_how = 拖动一项，点两项互换，或使用上下方向键。
respond_text = 输入你的答案
respond_number = 输入数字
respond_read_as = 将按 { $number } 计。
respond_no_number = 这还不是一个数字。
respond_send = 提交
respond_read_aloud = 朗读
lesson_thanks = 谢谢你的回答。
lesson_partly_right = 部分正确：{ $percent }%。正确答案是“{ $answer }”。
mode_missed = 错题
millionaire_timing_missed = 反复出现，直到你掌握
# What the friend on the phone says.
friend_says = 我觉得是“{ $answer }”。
friend_does_not_know = 抱歉，这题我不会。
error_quiz_only_polls = 这个题库只有投票，没有正确答案，无法获胜。请用学习模式玩。
error_quiz_nothing_to_practise = 这个题库今天没有要复习的错题。

## On the projector

room_type_on_phone = 在你的设备上输入答案。
room_poll_closed = 这是大家的回答。
room_right_count = 答对：{ $count }
room_show_typed = 显示输入的答案
# Counts a typed answer as right.
room_accept = 算对
room_keep_spellings = 把算对的答案存入题库
room_spellings_kept = 题库现在接受这些答案了。

## In the editor

questions_kind = 题型
questions_answers_multi = 选项（勾选所有正确的）
questions_answers_text = 可接受的写法
questions_answers_order = 各项（按正确顺序）
questions_answers_match = 配对（只填后半，可添加一个干扰项）
questions_answers_poll = 选项（不填则由学生自己输入）
questions_prompt = 第 { $number } 对的前半
questions_number = 正确数值
questions_tolerance = 允许误差（±）
questions_unit = 单位
questions_part_credit = 部分正确也给分
questions_ignore_accents = 忽略重音符号
questions_language = 朗读语言
questions_other_language = 其他或多种
questions_export_moodle = 导出 Moodle XML
questions_one_deleted = 已删除第 { $number } 题。点“撤销”可以恢复。
questions_help_formulas = 公式写在 \( 和 \) 之间，可用 LaTeX 或按钮输入。代码写在两行 ``` 之间。
formula_any = 公式
formula_fraction = 分数
formula_power = 乘方
formula_index = 下标
formula_root = 平方根
formula_code = 代码
formula_fault = 公式在此处无法读取：{ $part }
question_fault_explanation = 解析超过 { $most } 个字符
question_fault_pairs = 至少需要两对，且每个前半都要有对应的后半
question_fault_number = “{ $text }”不是数字
question_fault_unclear_number = “{ $text }”可能表示两个不同的数；请用小数点，或不加分隔符

## Files and paper

import_skip_either_right = 几个答案中任何一个都算对，所以需要选定一个
import_match_pairs = 哪些是一对？
import_words_as = 单词的题型
import_words_reversed = 考第二列
paper_version = { $version } 卷
paper_unfinished = 没写完、不会打印的题：{ $count } 道。
