house_top_left = المربع العلوي الأيسر
house_top_middle = المربع العلوي الأوسط
house_top_right = المربع العلوي الأيمن
house_middle_left = المربع الأوسط الأيسر
house_centre = المربع المركزي
house_middle_right = المربع الأوسط الأيمن
house_bottom_left = المربع السفلي الأيسر
house_bottom_middle = المربع السفلي الأوسط
house_bottom_right = المربع السفلي الأيمن
house_row = الصف { $number }
house_column = العمود { $number }
hint_cell = (الصف { $row }، العمود { $column })

technique_hidden_single_in_box = مفرد مخفي في مربع
technique_hidden_single_in_line = مفرد مخفي في صف أو عمود
technique_direct_pointing = التأشير المباشر
technique_direct_claiming = الحجز المباشر
technique_direct_hidden_pair = زوج مخفي مباشر
technique_naked_single = مفرد مكشوف
technique_direct_hidden_triple = ثلاثي مخفي مباشر
technique_pointing = التأشير (Pointing)
technique_claiming = الحجز (Claiming)
technique_naked_pair = زوج مكشوف
technique_x_wing = جناح X
technique_hidden_pair = زوج مخفي
technique_naked_triple = ثلاثي مكشوف
technique_swordfish = سمكة أبو سيف (Swordfish)
technique_hidden_triple = ثلاثي مخفي
technique_skyscraper = ناطحة السحاب
technique_kite = الطائرة الورقية ذات الخيطين
technique_turbot_fish = سمكة التوربوت
technique_xy_wing = جناح XY
technique_empty_rectangle = المستطيل الفارغ
technique_grouped_turbot_fish = سمكة التوربوت المجمّعة
technique_xyz_wing = جناح XYZ

hint_where_heading = أين نبحث؟
hint_where = لننظر جيدًا إلى { $houses }.
hint_beyond_heading = لا تلميحات أخرى
hint_beyond = من هنا يحتاج اللغز إلى أسلوب أصعب مما تعلّمه التلميحات. وما زال له حل واحد.

hint_hidden_single = في { $house }، لا يصلح الرقم { $digit } إلا في الخانة { $cell }. كل خانة فارغة أخرى إما تراه وإما استُبعد منها.
hint_naked_single = في الخانة { $cell }، كل الأرقام مستبعدة إلا { $digit }.
hint_locked = في { $house }، كل أماكن الرقم { $digit } تقع في { $cover }، لذا لا يمكن أن يكون في بقية { $cover }.
hint_naked_pair = في { $house } خانتان لا تقبلان إلا { $digits }. فهذان الرقمان محجوزان لهما، ولا يصلحان لأي خانة أخرى هناك.
hint_naked_triple = في { $house } ثلاث خانات لا تقبل إلا { $digits }. فهذه الأرقام محجوزة لها، ولا تصلح لأي خانة أخرى هناك.
hint_hidden_pair = في { $house }، لا يصلح الرقمان { $digits } إلا في الخانتين نفسيهما، فلا مكان فيهما لأرقام أخرى.
hint_hidden_triple = في { $house }، لا تصلح الأرقام { $digits } إلا في الخانات الثلاث نفسها، فلا مكان فيها لأرقام أخرى.
hint_fish = في { $houses }، ينحصر الرقم { $digit } في العدد نفسه من الخطوط القاطعة. كل خط قاطع يأخذ الرقم { $digit } عند أحد هذه التقاطعات، فلا يكون في أي مكان آخر منه.
hint_links = في كل من { $houses }، يقع الرقم { $digit } في أحد طرفين. اثنان من هذه الأطراف يرى أحدهما الآخر فلا يكون فيهما معًا، إذن هو في أحد الطرفين البعيدين. وأي خانة ترى الطرفين البعيدين معًا لا تقبل الرقم { $digit }.
hint_wing = أيًا كان الرقم في الخانة { $cell }، فلا بد أن يكون الرقم { $digit } في إحدى الخانات الثلاث المميزة. وأي خانة ترى كل أماكن الرقم { $digit } فيها لا تقبله.
hint_direct = { $reason } وهكذا يبقى للرقم { $digit } مكان واحد في { $house }: الخانة { $cell }.

hint_mistake_heading =
    { $count ->
        [one] رقم خاطئ
        [two] رقمان خاطئان
        [few] { $count } أرقام خاطئة
        [many] { $count } رقمًا خاطئًا
       *[other] { $count } رقم خاطئ
    }
hint_mistake =
    { $count ->
        [one] الرقم في الخانة { $cells } خاطئ. يمكنك تغييره، أو الرجوع إلى ما قبل أول خطأ.
        [two] الرقمان في الخانتين { $cells } خاطئان. يمكنك تغييرهما، أو الرجوع إلى ما قبل أول خطأ.
       *[other] الأرقام في الخانات { $cells } خاطئة. يمكنك تغييرها، أو الرجوع إلى ما قبل أول خطأ.
    }
hint_many_mistakes = الأرقام المميزة خاطئة، وعددها { $count }. يمكنك تغييرها، أو الرجوع إلى ما قبل أول خطأ.

hint_small_where = رقم واحد فقط يصلح للخانة المميزة.
hint_small_heading = الرقم الأخير الباقي
hint_small = في صفها وعمودها ومربعها كل الأرقام إلا { $digit }.
