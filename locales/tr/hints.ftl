house_top_left = sol üst kutu
house_top_middle = orta üst kutu
house_top_right = sağ üst kutu
house_middle_left = sol orta kutu
house_centre = merkez kutu
house_middle_right = sağ orta kutu
house_bottom_left = sol alt kutu
house_bottom_middle = orta alt kutu
house_bottom_right = sağ alt kutu
house_row = { $number }. satır
house_column = { $number }. sütun
hint_cell = { $row }. satır { $column }. sütun

technique_hidden_single_in_box = Kutuda gizli tekli
technique_hidden_single_in_line = Satır ya da sütunda gizli tekli
technique_direct_pointing = Doğrudan işaret etme
technique_direct_claiming = Doğrudan sahiplenme
technique_direct_hidden_pair = Doğrudan gizli ikili
technique_naked_single = Açık tekli
technique_direct_hidden_triple = Doğrudan gizli üçlü
technique_pointing = İşaret etme (Pointing) (Pointing)
technique_claiming = Sahiplenme (Claiming) (Claiming)
technique_naked_pair = Açık ikili
technique_x_wing = X-Wing
technique_hidden_pair = Gizli ikili
technique_naked_triple = Açık üçlü
technique_swordfish = Kılıç balığı
technique_hidden_triple = Gizli üçlü
technique_skyscraper = Gökdelen
technique_kite = İki ipli uçurtma
technique_turbot_fish = Turbot Fish
technique_xy_wing = XY-Wing
technique_empty_rectangle = Boş dikdörtgen
technique_grouped_turbot_fish = Gruplu Turbot Fish
technique_xyz_wing = XYZ-Wing

hint_where_heading = Nereye bakmalı
hint_where = Şuraya dikkatle bak: { $houses }.
hint_beyond_heading = Başka ipucu yok
hint_beyond = Bu bulmaca buradan sonra ipuçlarının öğretemeyeceği bir teknik gerektiriyor. Yine de tek bir çözümü var.

hint_hidden_single = { $digit } rakamı, { $house } içinde yalnızca { $cell } hücresine uyuyor. Diğer boş hücreler ya bu rakamı zaten görüyor ya da rakam oralarda elenmiş.
hint_naked_single = { $cell } hücresinde { $digit } dışındaki tüm rakamlar elendi.
hint_locked = { $digit } rakamının { $house } içinde girebileceği her yer aynı zamanda { $cover } içinde. Demek ki { $cover } içindeki diğer hücrelere giremez.
hint_naked_pair = Bak, { $house } içinde iki hücreye yalnızca { $digits } girebilir. Bu rakamları onlar kullanacağı için oradaki başka hiçbir hücre alamaz.
hint_naked_triple = Bak, { $house } içinde üç hücreye yalnızca { $digits } girebilir. Bu rakamları onlar kullanacağı için oradaki başka hiçbir hücre alamaz.
hint_hidden_pair = { $digits } rakamları, { $house } içinde yalnızca aynı iki hücreye uyuyor. Bu yüzden o hücrelerde başka rakama yer yok.
hint_hidden_triple = { $digits } rakamları, { $house } içinde yalnızca aynı üç hücreye uyuyor. Bu yüzden o hücrelerde başka rakama yer yok.
hint_fish = { $digit } rakamı, { $houses } içinde yalnızca bunları kesen aynı sayıda çizgiye girebilir. Kesen her çizgi { $digit } rakamını bunlardan birinden alır; yani o çizginin başka yerinde bu rakam olamaz.
hint_links = { $digit } rakamı, { $houses } bölgelerinin her birinde iki uçtan birindedir. Bu uçlardan ikisi birbirini görür ve ikisi birden bu rakamı alamaz; demek ki rakam iki uzak uçtan birindedir. İki uzak ucu da gören hiçbir hücre { $digit } olamaz.
hint_wing = { $cell } hücresine hangi rakam gelirse gelsin, işaretli üç hücreden biri { $digit } olmak zorunda. Bunlardaki tüm { $digit } adaylarını gören hiçbir hücre bu rakamı alamaz.
hint_direct = { $reason } Böylece { $house } içinde { $digit } için tek yer kalıyor: { $cell }.
hint_mistake_heading = { $count } yanlış rakam
hint_mistake =
    { $count ->
        [one] { $cells } hücresindeki rakam yanlış. Değiştir ya da ilk hatandan öncesine geri sar.
       *[other] { $cells } hücrelerindeki rakamlar yanlış. Değiştir ya da ilk hatandan öncesine geri sar.
    }
hint_many_mistakes = İşaretli { $count } rakam yanlış. Değiştir ya da ilk hatandan öncesine geri sar.

hint_small_where = İşaretli hücreye yalnızca bir rakam uyuyor.
hint_small_heading = Kalan son rakam
hint_small = Satırında, sütununda ve kutusunda { $digit } dışındaki bütün rakamlar zaten var.
