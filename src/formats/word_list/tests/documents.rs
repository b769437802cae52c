//! Word processors' and spreadsheets' own files. Whole ones are among the example lists.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::testing::{files_of, seeded};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `[text]` is a paragraph, and `[#text]` a list item.
fn docx(body: &str) -> Vec<u8> {
    let body = (body.replace("[#", "<p><pPr><numPr><numId val='1'/></numPr></pPr><r><t>"))
        .replace('[', "<p><r><t>")
        .replace(']', "</t></r></p>");
    let styles = "<styles><style styleId='berschrift1'><name val='heading 1'/></style></styles>";
    archive(&[
        ("word/document.xml", &format!("<document>{body}</document>")),
        ("word/styles.xml", styles),
    ])
}

fn cause_of(file_name: &str, bytes: impl AsRef<[u8]>) -> String {
    read(file_name, bytes.as_ref(), &mut Notes::default()).unwrap_err().cause
}

#[test]
fn what_a_document_states_counts_for_more_than_a_guess() {
    let table = |rows: &str| {
        format!(
            "<tbl><tr><tc>{}</tc></tr></tbl>",
            rows.replace('|', "</tc><tc>").replace(';', "</tc></tr><tr><tc>")
        )
    };
    let cases = [
        (
            "<p><pPr><pStyle val='berschrift1'/></pPr><r><t>Tiere</t></r></p>[ant][bee]".into(),
            "ant/bee",
        ),
        ("[Hello][#1. FC Ulm][#ant - small][7. bee][Bye]".into(), "1. FC Ulm/ant - small/bee"),
        ("[ant</t><br/><t>bee</t></r><r><rPr><vanish/></rPr><t>hidden]".into(), "ant/bee"),
        ("[#ant</t><br/><t>It is small]".into(), "ant=It is small"),
        (
            table("[Made for Year 3];[Say each word aloud];[Then write it down]")
                + &table("[ant]|[small];[bee]|[busy]"),
            "ant=small/bee=busy",
        ),
        (table("NESTED").replace("NESTED", &table("[Word]|[Clue];[ant]|[small]")), "ant=small"),
        (table("[Name]|;[Class]|") + "[ant][bee]", "ant/bee"),
        (table("[To learn]|[1st try]|[2nd try];[ant]||;[bee]||"), "ant/bee"),
        (table("[Name:]|[Date:]") + "[ant][bee]", "ant/bee"),
        (
            table("[#ant][#bee][#cow]|[Harder][#dog][#eel][#fox]") + "[Bye]",
            "ant/bee/cow/dog/eel/fox",
        ),
        (table("[Word]|[Clue];[ant]|[Small][and red]") + "[#bee]", "ant=Small and red/bee"),
    ];
    for (body, expected) in cases {
        assert_eq!(reading("misnamed.txt", docx(&body)).0, expected, "{body}");
    }
    assert_eq!(
        reading("a.docx", docx("[#ant][Bye]")).1,
        ["line 2 left out: not in the list or table"]
    );
}

#[test]
fn rich_text_is_read_in_its_fonts_code_pages() {
    let rtf = r"{\rtf1\ansi{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}}{\*\generator x;}
        \pard\intbl\f1\'ea\'ee\'f2\cell\f0 caf\'e9\cell\row\pard\intbl\u380?ubr\cell a\~b{\footnote no}\cell\row\pard Bye\par}";
    assert_eq!(reading("a.doc", rtf.replace("\n        ", "")).0, "кот=café/żubr=a b");
    assert_eq!(reading("a.rtf", "{\\rtf1 ant\\\nbee{\\v hidden}\\\n}").0, "ant/bee");
}

#[test]
fn markdown_is_known_by_its_marks_too() {
    assert_reads(
        "a.txt",
        &[
            ("# Bugs\n\n- **ant** - small\n- ~~gnat~~\n- `bee` - busy", "ant=small/bee=busy"),
            ("- **ant**: small\n- **b**ee\n- cow", "ant=small/bee/cow"),
            ("| | |\n|--|--|\n| ant | small |\n| bee | busy |", "ant=small/bee=busy"),
        ],
    );
    assert_reads(
        "a.md",
        &[("---\ntitle: x\n---\n# Bugs\nant\nbee\n\n```\ncow\n```", "ant/bee/cow")],
    );
}

#[test]
fn what_is_not_read_is_refused_by_name_with_advice() {
    let office_97 = |part: &str| {
        b"\xD0\xCF\x11\xE0"
            .iter()
            .copied()
            .chain(part.encode_utf16().flat_map(u16::to_le_bytes))
            .collect::<Vec<_>>()
    };
    let refusals = [
        (b"%PDF-1.7".to_vec(), "PDF"),
        (office_97("WordDocument"), "old Word (DOC)"),
        (office_97("Workbook"), "damaged"),
        (archive(&[("ppt/presentation.xml", "")]), "PowerPoint"),
        (docx("[ant]")[..100].to_vec(), "damaged"),
        (docx("<p>"), "damaged Word"),
        (archive(&[("xl/workbook.xml", "<a")]), "damaged Excel"),
        (b"{\\rtf1 ant".to_vec(), "damaged rich text"),
        (b"words = ['ant', 'bee']".to_vec(), "a program"),
        (b"[{\"word\": \"ant\"}]".to_vec(), "JSON"),
    ];
    for (bytes, name) in refusals {
        let cause = cause_of("a.txt", bytes);
        assert!(
            cause.contains(name) && cause.contains("plain text") && cause.contains("paste"),
            "{cause}"
        );
    }
    let locked_odt =
        archive(&[("META-INF/manifest.xml", "<encryption-data/>"), ("content.xml", "x")]);
    for locked in [office_97("EncryptedPackage"), locked_odt] {
        assert!(cause_of("a.docx", locked).contains("password"));
    }
}

#[test]
fn a_small_file_cannot_grow_without_limit() {
    let bomb = archive(&[("word/document.xml", &" ".repeat(33 << 20))]);
    assert!(cause_of("a.docx", bomb).contains("over 32 MiB unpacked"));
    let row = format!(
        "<table-row><table-cell number-columns-repeated='9999999'><p>{}</p></table-cell></table-row>",
        "a".repeat(9999)
    );
    let sheet = archive(&[("content.xml", &format!("<table>{}</table>", row.repeat(30)))]);
    assert!(cause_of("a.ods", sheet).contains("too large"));
}

const RTF: &[&str] = &[
    "{", "}", "\\par ", "\\cell ", "\\row ", "\\intbl ", "\\pard ", "\\'", "\\u-1", "\\bin", "9",
    "\\", "\\*", "ant", "\\ls1 ",
];
const MARKDOWN: &[&str] = &[
    "\n", "\n", "- ", "# ", "|", "---", "~~", "**", "[", "](a)", "![", "ant", "  ", "```", "> ",
    "1. ",
];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_document_causes_a_panic_or_an_entry_on_two_lines(rtf in files_of(RTF), markdown in files_of(MARKDOWN)) {
        for (name, bytes) in [("a.rtf", [b"{\\rtf1 ", &rtf[..], b"}}}}}}"].concat()), ("a.md", markdown)] {
            let items = look_over(name, &bytes, None).map(|reading| reading.items).unwrap_or_default();
            prop_assert!(items.iter().all(|item| !item.entry.contains('\n')));
        }
    }
}
