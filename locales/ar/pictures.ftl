cause_photo_not_found = الملف غير موجود
cause_photo_denied = الإذن مرفوض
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

released_credit_gallery = رسمها نموذج ذكاء اصطناعي لتطبيق Custom Puzzle
released_gallery_balloons = مناطيد
released_gallery_autumn_fox = ثعلب الخريف
released_gallery_farm_morning = صباح المزرعة
released_gallery_harbour = الميناء
released_gallery_mountain_lake = بحيرة الجبل
released_gallery_space_voyage = رحلة الفضاء
released_gallery_desert_caravan = قافلة الصحراء
released_gallery_winter_village = قرية الشتاء
released_gallery_coral_reef = الشعاب المرجانية
released_gallery_jungle_parrots = ببغاوات الأدغال
released_gallery_flower_garden = حديقة الزهور
released_gallery_night_city = المدينة ليلًا
