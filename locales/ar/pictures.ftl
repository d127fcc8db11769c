cause_photo_not_found = الملف غير موجود
cause_photo_denied = الإذن مرفوض
cause_photo_not_read = حدث خطأ في القرص أو الجهاز
cause_photo_special_file = ليس ملفًا عاديًا

cause_photo_no_pixels = ليس فيها بكسلات
cause_photo_decoder_failed = فشل فك ترميزها

cause_pack_no_manifest = ليس فيها manifest.json
cause_pack_no_picture = صورتها مفقودة
cause_pack_not_zip = إنها ناقصة، أو ليست ملف ZIP
cause_pack_many_files = فيها أكثر من 200 ملف

cause_manifest_title = يجب أن يكون العنوان من حرف إلى 60 حرفًا في سطر واحد
cause_manifest_credit = يجب ألا يزيد ذكر المصدر على 200 حرف في سطر واحد
cause_manifest_grid = يجب أن يكون ضلع الشبكة من 3 إلى 8 مربعات
cause_manifest_seconds = يجب أن يكون حد الوقت من ثانية إلى 86,400 ثانية
cause_manifest_moves = يجب أن يكون حد النقلات بين عدد المربعات و10,000

credit_gallery = رسمها نموذج ذكاء اصطناعي لتطبيق Custom Puzzle
gallery_balloons = مناطيد
gallery_autumn_fox = ثعلب الخريف
gallery_farm_morning = صباح المزرعة
gallery_harbour = الميناء
gallery_mountain_lake = بحيرة الجبل
gallery_space_voyage = رحلة الفضاء
gallery_desert_caravan = قافلة الصحراء
gallery_winter_village = قرية الشتاء
gallery_coral_reef = الشعاب المرجانية
gallery_jungle_parrots = ببغاوات الأدغال
gallery_flower_garden = حديقة الزهور
gallery_night_city = المدينة ليلًا
gallery_canal_town = بلدة القنوات
gallery_old_library = المكتبة القديمة
gallery_patchwork_valley = وادي الحقول الملونة
gallery_market_day = يوم السوق
gallery_funfair = مدينة الملاهي
gallery_butterfly_house = بيت الفراشات
