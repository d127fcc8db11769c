cause_photo_not_found = फ़ाइल नहीं मिली
cause_photo_denied = अनुमति नहीं है
cause_photo_not_read = डिस्क या डिवाइस में गड़बड़ी हुई
cause_photo_special_file = यह सामान्य फ़ाइल नहीं है

cause_photo_no_pixels = इसमें कोई पिक्सेल नहीं है
cause_photo_decoder_failed = डिकोडर इसे पढ़ नहीं पाया

cause_pack_no_manifest = इसमें manifest.json नहीं है
cause_pack_no_picture = इसकी तस्वीर गायब है
cause_pack_not_zip = यह अधूरा है, या ZIP फ़ाइल नहीं है
cause_pack_many_files = इसमें 200 से ज़्यादा फ़ाइलें हैं

cause_manifest_title = शीर्षक एक लाइन में 1 से 60 अक्षरों का होना चाहिए
cause_manifest_credit = श्रेय एक लाइन में ज़्यादा से ज़्यादा 200 अक्षरों का हो सकता है
cause_manifest_grid = ग्रिड में हर तरफ़ 3 से 8 चौकोर होने चाहिए
cause_manifest_seconds = समय सीमा 1 से 86,400 सेकंड होनी चाहिए
cause_manifest_moves = चाल सीमा चौकोरों की संख्या और 10,000 के बीच होनी चाहिए

credit_gallery = Custom Puzzle के लिए AI मॉडल की बनाई तस्वीर
gallery_balloons = गुब्बारे
gallery_autumn_fox = पतझड़ की लोमड़ी
gallery_farm_morning = खेत की सुबह
gallery_harbour = बंदरगाह
gallery_mountain_lake = पहाड़ी झील
gallery_space_voyage = अंतरिक्ष यात्रा
gallery_desert_caravan = रेगिस्तान का कारवाँ
gallery_winter_village = सर्दियों का गाँव
gallery_coral_reef = मूँगे की चट्टान
gallery_jungle_parrots = जंगल के तोते
gallery_flower_garden = फूलों का बगीचा
gallery_night_city = रात का शहर
gallery_canal_town = नहरों का शहर
gallery_old_library = पुरानी लाइब्रेरी
gallery_patchwork_valley = रंग-बिरंगे खेतों की घाटी
gallery_market_day = हाट का दिन
gallery_funfair = मेला
gallery_butterfly_house = तितलियों का घर
