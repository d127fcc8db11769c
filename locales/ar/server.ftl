feedback_from = من: { $name } { $email }

delivery_unsaved = في انتظار الإضافة إلى الترتيب…
delivery_local = حُفظت على هذا الحاسوب.
delivery_waiting = حُفظت على هذا الحاسوب، وتنتظر الإرسال إلى الخادم.
delivery_needs_login = حُفظت على هذا الحاسوب. لإرسالها يلزم الدخول إلى حسابها من جديد، أو إنشاء حساب بذلك الاسم إن كان هذا الخادم لا يعرفه.
delivery_sent = حُفظت على هذا الحاسوب وعلى الخادم.
delivery_rejected = حُفظت على هذا الحاسوب. لم يقبلها الخادم: { $reason }.
rejection_out_of_range = النتيجة خارج النطاق المسموح
rejection_other_server = كُتبت لصاحب خادم آخر

held_result = { $game }، { $board }: { $value } باسم { $name }، { $time }
held_feedback = رسالة من { $name }، { $time }

cause_init_running = ما زال أمر «server init» آخر قيد التشغيل
cause_odd_stored_password = كلمة المرور في player_logins فيها رموز غير الحروف والأرقام والشرطات
cause_url_scheme = لا يبدأ بالبادئة mysql://‎
cause_url_password = الرموز # و/ و? في كلمة المرور يجب أن تُكتب ‎%23 و‎%2F و‎%3F
cause_url_no_user = ينقصه اسم المستخدم أو المضيف
cause_url_database = اسم قاعدة البيانات لا يزيد على 64 من الحروف والأرقام والشرطات والشرطات السفلية
cause_url_ssl_mode = قيمة ssl-mode هي verify_identity أو required أو preferred أو disabled
cause_url_files = لا يمكن أن يذكر ملفات هنا؛ يُرجى اختيار الشهادة على حدة
cause_url_ssl_ca = تتعذّر قراءة ملف ssl-ca المذكور فيه
cause_url_options = خياراته الوحيدة هي ssl-mode وssl-ca وsocket
cause_url_no_host = ينقصه اسم المضيف
cause_certificate_private = في الملف مفتاح خاص
cause_certificate_not_pem = الملف ليس شهادة PEM
cause_join_damaged = إنه تالف
cause_join_newer = إنه من إصدار أحدث من Custom Puzzle
cause_join_unreadable = تتعذّر قراءة { $path } بوصفه ملف انضمام؛ يجب أن يتمكن كل مستخدمي هذا الحاسوب من قراءته
cause_download_hash = الملف المنزَّل لا يطابق بصمته
cause_join_other_file = إنه ملف من نوع آخر
cause_join_unverified = إنه يوقف التحقق من شهادة الخادم
cause_server_fixed = المتغير CUSTOM_PUZZLE_DATABASE_URL يحدد الخادم، فلا يمكن تغييره هنا
cause_server_setting = تتعذّر قراءة إعداد الخادم؛ يُرجى إدخاله من جديد في الإعدادات
cause_database_damaged = قاعدة بيانات النتائج تالفة
cause_database_newer = قاعدة بيانات النتائج من إصدار أحدث من Custom Puzzle، وستبقى كما هي حتى تحديث التطبيق
