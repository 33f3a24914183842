//! One report in every format.

use super::*;

fn report() -> Report<'static> {
    let mut table = Table::new(["Option", "SH", "Blocked"]);
    let sh = Cell::changed(Number::new(7.94, 1), Number::new(10.16, 1));
    table.row(["+2 kite shield of reflection".into(), sh, Number::percent(0.3772).into()]);
    table.row(["tower shield".into(), "too large".into()]);
    let mut report = Report::new("Shields", ["0.27"]);
    report.table(table);
    report.note("+1 is <assumed>.");
    report
}

fn rendered(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn on_screen(width: Option<usize>) -> String {
    let screen = Screen { width, has_colour: false, is_terminal: false };
    rendered(|out| terminal::write(out, report(), screen))
}

#[test]
fn numbers_align_right_and_a_remark_spans_the_rest() {
    let expected = "\
Shields (rule set 0.27)

Option                                 SH  Blocked
+2 kite shield of reflection  10.2 (+2.3)    37.7%
tower shield                  too large

+1 is <assumed>.
";
    assert_eq!(on_screen(None), expected);
}

#[test]
fn no_line_is_wider_than_the_screen_and_no_number_is_lost() {
    for width in 20..60 {
        let text = on_screen(Some(width));
        assert!(text.lines().all(|line| line.chars().count() <= width), "{width}:\n{text}");
        assert!(text.contains("10.2 (+2.3)") && text.contains("37.7%"), "{width}:\n{text}");
    }
}

#[test]
fn csv_has_bare_numbers_and_names_the_rule_set() {
    let expected = "\
Option,SH,SH change,Blocked (%),remark,ruleset
'+2 kite shield of reflection,10.2,2.3,37.7,,0.27
tower shield,,,,too large,0.27
";
    assert_eq!(rendered(|out| csv::write(out, report())), expected);
}

#[test]
fn several_tables_make_one_rectangle_of_csv() {
    let mut report = report();
    let rows = [vec![Cell::from("yak"), 3.into()]];
    report.table(Table::streaming(["Option", "Hits"], rows).titled("Odds"));
    let text = rendered(|out| csv::write(out, report));
    assert!(text.starts_with("table,Option,SH,SH change,Blocked (%),remark,Hits,ruleset\n"));
    assert!(text.ends_with("\nOdds,yak,,,,,3,0.27\n"));
}

#[test]
fn markdown_pads_a_short_row() {
    let expected = "\
### Shields (rule set 0.27)

| Option | SH | Blocked |
| --- | ---: | ---: |
| +2 kite shield of reflection | 10.2 (+2.3) | 37.7% |
| tower shield | too large |  |

- \\+1 is &lt;assumed&gt;.
";
    assert_eq!(rendered(|out| markdown::write(out, report())), expected);
}

#[test]
fn wiki_text_is_stamped_with_the_rule_set_and_the_command() {
    let text = rendered(|out| {
        wiki::write(out, report(), super::Format::Wiki, "defense compare --all shields")
    });
    assert!(text.contains("|-\n| tower shield || colspan=\"2\" | too large\n|}\n"));
    assert!(text.contains("<small>Made for 0.27 by defense "));
    assert!(text.ends_with("<code>defense compare --all shields</code></small>\n"));
}

#[test]
fn json_escapes_what_a_terminal_would_obey() {
    let text = rendered(|out| json::write(out, &"\x1b\x7f\u{9b}é", false));
    assert_eq!(text, "\"\\u001b\\u007f\\u009bé\"\n");
}
