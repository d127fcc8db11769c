//! Whole docx and xlsx files, which an office program opens too.

const SCHEMAS: &str = "http://schemas.openxmlformats.org";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Each part has its name, its type, and the XML inside its root. The first links to the others.
fn package(folder: &str, family: &str, parts: &[(&str, &str, &str, String)]) -> Vec<u8> {
    let kinds = format!("{SCHEMAS}/officeDocument/2006/relationships");
    let links = |links: String| {
        format!(
            "<Relationships xmlns='{SCHEMAS}/package/2006/relationships'>{links}</Relationships>"
        )
    };
    let link = |kind: &str, target: String| {
        format!("<Relationship Id='{kind}' Type='{kinds}/{kind}' Target='{target}'/>")
    };
    let typed = parts.iter().map(|(name, kind, ..)| format!("<Override PartName='/{folder}/{name}.xml' ContentType='application/vnd.openxmlformats-officedocument.{family}.{kind}+xml'/>"));
    let mut files = vec![
        (
            "[Content_Types].xml".to_owned(),
            format!(
                "<Types xmlns='{SCHEMAS}/package/2006/content-types'><Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>{}</Types>",
                typed.collect::<String>()
            ),
        ),
        (
            "_rels/.rels".to_owned(),
            links(link("officeDocument", format!("{folder}/{}.xml", parts[0].0))),
        ),
        (
            format!("{folder}/_rels/{}.xml.rels", parts[0].0),
            links(
                parts[1..]
                    .iter()
                    .map(|(name, kind, ..)| link(kind, format!("{name}.xml")))
                    .collect(),
            ),
        ),
    ];
    for (name, _, root, inside) in parts {
        let space = format!("{SCHEMAS}/{family}/2006/main");
        files.push((format!("{folder}/{name}.xml"), format!("<?xml version='1.0' encoding='UTF-8'?><{root} xmlns='{space}' xmlns:w='{space}' xmlns:r='{kinds}'>{inside}</{root}>")));
    }
    testbed::zipped(
        &files.iter().map(|(name, text)| (&**name, text.as_bytes())).collect::<Vec<_>>(),
    )
}

/// `look` is a run's properties, and `depth` its level in the one list.
pub fn paragraph(text: &str, look: &str, depth: Option<usize>) -> String {
    let listed = depth.map(|depth| {
        format!("<w:pPr><w:numPr><w:ilvl w:val='{depth}'/><w:numId w:val='1'/></w:numPr></w:pPr>")
    });
    let text = escaped(text).replace('\t', "</w:t><w:tab/><w:t xml:space='preserve'>");
    format!(
        "<w:p>{}<w:r><w:rPr>{look}</w:rPr><w:t xml:space='preserve'>{text}</w:t></w:r></w:p>",
        listed.unwrap_or_default()
    )
}

pub fn table(rows: &[Vec<String>]) -> String {
    let row = |cells: &Vec<String>| {
        format!(
            "<w:tr>{}</w:tr>",
            cells.iter().map(|cell| format!("<w:tc>{cell}</w:tc>")).collect::<String>()
        )
    };
    format!(
        "<w:tbl><w:tblGrid>{}</w:tblGrid>{}</w:tbl>",
        "<w:gridCol w:w='600'/>".repeat(rows[0].len()),
        rows.iter().map(row).collect::<String>()
    )
}

/// Questions are numbered from `start`, and answers in Word's `series`.
pub fn document(body: &str, start: usize, series: &str) -> Vec<u8> {
    let level = |depth, start, series: &str, text| {
        format!(
            "<w:lvl w:ilvl='{depth}'><w:start w:val='{start}'/><w:numFmt w:val='{series}'/><w:lvlText w:val='{text}'/></w:lvl>"
        )
    };
    let numbering = format!(
        "<w:abstractNum w:abstractNumId='0'>{}{}</w:abstractNum><w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>",
        level(0, start, "decimal", "%1."),
        level(1, 1, series, "%2)")
    );
    package(
        "word",
        "wordprocessingml",
        &[
            ("document", "document.main", "w:document", format!("<w:body>{body}</w:body>")),
            ("numbering", "numbering", "w:numbering", numbering),
        ],
    )
}

/// Each cell has a style: 0 for plain, 1 for bold and 2 for filled.
pub fn workbook(rows: &[Vec<(String, usize)>]) -> Vec<u8> {
    let row = |(number, cells): (usize, &Vec<(String, usize)>)| {
        let cell = |(column, (text, style)): (char, &(String, usize))| match text.parse::<u8>() {
            Ok(value) if value.to_string() == *text => {
                format!("<c r='{column}{number}' s='{style}'><v>{value}</v></c>")
            }
            _ => format!(
                "<c r='{column}{number}' s='{style}' t='inlineStr'><is><t>{}</t></is></c>",
                escaped(text)
            ),
        };
        format!("<row r='{number}'>{}</row>", ('A'..).zip(cells).map(cell).collect::<String>())
    };
    let styles = "<fonts><font/><font><b/></font></fonts><fills><fill><patternFill patternType='none'/></fill><fill><patternFill patternType='gray125'/></fill><fill><patternFill patternType='solid'><fgColor rgb='FFFFFF00'/></patternFill></fill></fills>\
        <cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf fontId='0' fillId='0'/><xf fontId='1' fillId='0' applyFont='1'/><xf fontId='0' fillId='2' applyFill='1'/></cellXfs>";
    let sheet = format!("<sheetData>{}</sheetData>", (1..).zip(rows).map(row).collect::<String>());
    let sheets = "<sheets><sheet name='Quiz' sheetId='1' r:id='worksheet'/></sheets>".to_owned();
    package(
        "xl",
        "spreadsheetml",
        &[
            ("workbook", "sheet.main", "workbook", sheets),
            ("worksheets/sheet1", "worksheet", "worksheet", sheet),
            ("styles", "styles", "styleSheet", styles.to_owned()),
        ],
    )
}
