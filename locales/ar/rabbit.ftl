rabbit_tagline = لنراقب أين يركض الأرنب، ونتبع مساره.
rabbit_start_title = هيا نمسك الأرنب الأبيض
rabbit_start_lead = نراقب مساره بين البطاقات، ثم ننقر عليها بالترتيب نفسه.
rabbit_cards =
    { $count ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
rabbit_endless = بلا نهاية: المسار يطول ويطول
rabbit_help_intro = عند ضغط «لنلعب» يزور الأرنب الأبيض البطاقات. وحين ينتهي، عليك النقر عليها بالترتيب نفسه. لكل بطاقة نغمتها، فالمسار لحن أيضًا.
rabbit_help_points = المسار الصحيح يمسك به ويُكسبك نقطة. والمسار الخاطئ يُفقدك نقطة.
rabbit_help_levels = يكتمل المستوى بسبع نقاط. ولا يُحسب الوقت إلا في دورك.
rabbit_help_reset = زر «تجديد» يوزّع صورًا جديدة ويلغي الجولة بلا خسارة. تغيير المستوى يبدأ لعبة جديدة، وتنتظرك هذه في شاشة البداية.
rabbit_help_endless = في «بلا نهاية» يطول المسار خطوة كل جولة. وعند الخطأ أو حذف اللعبة، يدخل أطول مساراتك الترتيب.
rabbit_help_keys = بلوحة المفاتيح: <kbd>P</kbd> للعب، ومن <kbd>1</kbd> إلى <kbd>9</kbd> لاختيار البطاقات. ويعمل <kbd>Tab</kbd> و<kbd>Enter</kbd> أيضًا.

rabbit_say_card = { $number }، { $character }.
rabbit_say_your_turn = دورك.
rabbit_prompt_watch = ها هو يركض…
rabbit_prompt_follow = دورك: هيا على أثره.
rabbit_prompt_ready = هل نبدأ؟ يكفي ضغط «لنلعب».
rabbit_play = لنلعب
rabbit_reset = تجديد
rabbit_info = معلومات
rabbit_clicks_left = النقرات المتبقية: { $count }
rabbit_pace = السرعة
rabbit_pace_slow = بطيئة
rabbit_pace_normal = عادية
rabbit_pace_fast = سريعة
rabbit_level_cards =
    { $count ->
        [one] { $level }: بطاقة واحدة
        [two] { $level }: بطاقتان
        [few] { $level }: { $count } بطاقات
       *[other] { $level }: { $count } بطاقة
    }
rabbit_level = المستوى
rabbit_opening_screen = شاشة البداية
rabbit_time = الوقت
rabbit_caught = مرات الإمساك { $count }

rabbit_won_title = أمسكت بالأرنب الأبيض!
rabbit_path_grows =
    { $count ->
        [one] كان هذا المسار من خطوة واحدة. والتالي أطول بخطوة.
        [two] كان هذا المسار من خطوتين. والتالي أطول بخطوة.
        [few] كان هذا المسار من { $count } خطوات. والتالي أطول بخطوة.
       *[other] كان هذا المسار من { $count } خطوة. والتالي أطول بخطوة.
    }
rabbit_seventh_catch = وهذه السابعة!
rabbit_catches_to_go =
    { $count ->
        [one] بقيت مرة واحدة لإكمال هذا المستوى.
        [two] بقيت مرتان لإكمال هذا المستوى.
        [few] بقيت { $count } مرات لإكمال هذا المستوى.
       *[other] بقيت { $count } مرة لإكمال هذا المستوى.
    }
rabbit_continue = متابعة
rabbit_catch_again = لنمسكه مجددًا
rabbit_lost_title = هرب الأرنب الأبيض!
rabbit_try_again = محاولة أخرى
rabbit_level_up_title = مستوى جديد!
rabbit_cat_awaits =
    { $count ->
        [one] قط تشيشاير في انتظارك، ومعه بطاقة واحدة.
        [two] قط تشيشاير في انتظارك، ومعه بطاقتان.
        [few] قط تشيشاير في انتظارك، ومعه { $count } بطاقات.
       *[other] قط تشيشاير في انتظارك، ومعه { $count } بطاقة.
    }
rabbit_queen_awaits =
    { $count ->
        [one] ملكة القلوب في انتظارك، ومعها بطاقة واحدة.
        [two] ملكة القلوب في انتظارك، ومعها بطاقتان.
        [few] ملكة القلوب في انتظارك، ومعها { $count } بطاقات.
       *[other] ملكة القلوب في انتظارك، ومعها { $count } بطاقة.
    }
rabbit_next_level = هيا بنا
rabbit_final_title = الفوز الكبير!
rabbit_final_text = حتى ملكة القلوب لم تستطع إخفاءه عنك.
rabbit_play_again = اللعب مجددًا
rabbit_parting = افترقتما عند الخطوة { $step }: ذهب هو إلى { $his }، وكان اختيارك { $yours }.
rabbit_trail_his = الأرنب
rabbit_trail_yours = أنت
