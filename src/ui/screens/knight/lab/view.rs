use arcade::knight::Square;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Sparkline;

use super::job::{KnightFigures, LAB_KNIGHTS, LISTED_TOURS};
use super::{Detail, Lab};
use crate::settings::{Choice, KnightName};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::geometry::{Edges, Face, Geometry};
use crate::ui::kit::heatmap;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::ShownIn;
use crate::ui::kit::panel::{Panel, draw_gauge};
use crate::ui::kit::stage;
use crate::ui::screens::knight::chart::{Chart, squares_of};
use crate::words::{capitalised, counted, grouped};

/// The figures, and a histogram that can still be read.
const ROWS_ABOVE_DETAIL: u16 = 8;

/// Where one knight's findings go.
struct Column {
    frame: Rect,
    figures: Rect,
    histogram: Rect,
    detail: Rect,
}

/// Three columns side by side, or the chosen knight's alone if the terminal is small.
fn column(terminal: Size, index: usize) -> Column {
    let area = stage::body(terminal);
    if !stage::has_side(terminal) {
        let frame = centred(area, 60, 18);
        let [left, detail] = Layout::horizontal([Constraint::Length(13), Constraint::Fill(1)])
            .spacing(1)
            .areas(frame.inner(Margin::new(1, 1)));
        let [figures, histogram] = Layout::vertical([Constraint::Length(3), Constraint::Fill(1)]).areas(left);
        return Column { frame, figures, histogram, detail };
    }
    let area = centred(Rect { y: area.y + 1, height: area.height - 1, ..area }, 210, 56);
    let frame = Layout::horizontal([area.width / 3; 3]).flex(Flex::Center).split(area)[index];
    let inner = frame.inner(Margin::new(1, 1));
    // A square is twice as wide as it is tall, and a board has a caption, an edge and a legend.
    let chessboard_rows = inner.width / 16 * 8 + 3;
    let detail_rows = chessboard_rows.min(inner.height - ROWS_ABOVE_DETAIL).max(10);
    let rows = [Constraint::Length(3), Constraint::Fill(1), Constraint::Length(detail_rows)];
    let gap = u16::from(inner.height >= detail_rows + ROWS_ABOVE_DETAIL + 2);
    let [figures, histogram, detail] = Layout::vertical(rows).spacing(gap).areas(inner);
    Column { frame, figures: figures.inner(Margin::new(1, 0)), histogram: histogram.inner(Margin::new(1, 0)), detail }
}

pub fn draw(lab: &Lab, canvas: &mut Canvas<'_>, area: Rect) {
    let terminal = canvas.buffer.area.as_size();
    let is_wide = stage::has_side(terminal);
    for (index, knight) in LAB_KNIGHTS.into_iter().enumerate().filter(|&(index, _)| is_wide || index == lab.chosen) {
        let column = column(terminal, index);
        let name = capitalised(KnightName::of(knight).name());
        let title = if index == lab.chosen { format!("‹ {name} ›") } else { name };
        Panel::new(title).chosen(index == lab.chosen).draw(canvas, column.frame);
        match &lab.findings[index] {
            Some(findings) => draw_findings(lab, findings, index, canvas, &column),
            None => canvas.paragraph(column.frame.inner(Margin::new(1, 1)), "No tours yet.", canvas.theme().dim),
        }
        canvas.hot(column.frame, Input::Item(index));
    }
    let top = Rect { y: column(terminal, 0).frame.y - 1, height: 1, ..area };
    if lab.is_running() {
        let row = if is_wide { top } else { row_of(column(terminal, 0).frame, column(terminal, 0).frame.height - 1) };
        draw_gauge(canvas, centred(row, 76.min(row.width - 4), 1), lab.progress(), canvas.theme().good);
    } else if is_wide {
        draw_options(canvas, top);
    }
}

fn draw_options(canvas: &mut Canvas<'_>, row: Rect) {
    let dim = canvas.theme().dim;
    let mut options = Vec::new();
    for binding in canvas.bindings {
        if let ShownIn::Option(value) = &binding.place {
            let name = Span::styled(format!(" {} ", binding.label), dim);
            options.push((binding, Line::from(vec![name, value.into()])));
        }
    }
    let widths = options.iter().map(|(binding, label)| (binding.key_name().len() + label.width()) as u16);
    let slots = Layout::horizontal(widths).flex(Flex::Center).spacing(3).split(row);
    for ((binding, label), slot) in options.into_iter().zip(slots.iter()) {
        canvas.binding(slot.x, slot.y, binding, label);
    }
}

fn draw_findings(lab: &Lab, findings: &KnightFigures, index: usize, canvas: &mut Canvas<'_>, column: &Column) {
    let labels = if column.figures.width < 20 { ["Mean", "Best", "Full"] } else { ["Average", "Longest", "Complete"] };
    let complete = format!("{:.2}%", 100.0 * findings.complete as f64 / findings.tours as f64);
    let values = [format!("{:.2}", findings.average), findings.longest.moves().to_string(), complete];
    for ((row, label), value) in column.figures.rows().zip(labels).zip(values) {
        canvas.left(row, Span::styled(label, canvas.theme().dim));
        canvas.right(row, value.bold());
    }
    draw_histogram(findings.census.by_length(), canvas, column.histogram, canvas.theme().player(index));

    let moves = findings.longest.moves() as u64;
    let caption = match lab.detail {
        // The start is a square too, so the numbers on the board run one past the length.
        Detail::Longest => format!("{}, {}", counted(moves, "move"), counted(moves + 1, "square")),
        Detail::Lengths => "Moves in each tour".into(),
        Detail::Visits => "How often visited".into(),
        Detail::Stuck => "Where stuck tours end".into(),
    };
    canvas.centre(column.detail, caption);
    let area = below_caption(column.detail);
    match lab.detail {
        Detail::Longest => draw_longest(findings, canvas, area),
        Detail::Lengths => draw_lengths(lab, findings, canvas, area),
        Detail::Visits => draw_heat(findings, findings.census.visits(), findings.tours, canvas, area),
        Detail::Stuck if findings.complete == findings.tours => {
            canvas.paragraph(area, "No tour got stuck.", canvas.theme().dim)
        }
        Detail::Stuck => draw_heat(findings, findings.census.stuck(), findings.tours - findings.complete, canvas, area),
    }
}

fn below_caption(detail: Rect) -> Rect {
    Rect { y: detail.y + 1, height: detail.height - 1, ..detail }
}

fn draw_histogram(by_length: &[u64], canvas: &mut Canvas<'_>, area: Rect, style: Style) {
    // Bins are counted off from the top, so that each is equally wide up to the full tour.
    let bin_width = by_length.len().div_ceil(area.width.into());
    let bins: Vec<u64> = by_length.rchunks(bin_width).rev().map(|bin| bin.iter().sum()).collect();
    let stretch = usize::from(area.width) / bins.len();
    let most = bins.iter().copied().max().unwrap_or(0);
    let area = centred(area, (bins.len() * stretch) as u16, area.height);
    let bars = Rect { height: area.height - 1, ..area };
    // A bin with any tours at all gets the lowest mark, so that rare lengths can be seen.
    let eighths = 8 * u64::from(bars.height);
    let heights = bins.iter().flat_map(|&count| vec![(count * eighths).div_ceil(most.max(1)); stretch]);
    canvas.widget(Sparkline::default().data(heights).max(eighths).style(style), bars);

    let (axis, dim) = (row_of(area, bars.height), canvas.theme().dim);
    canvas.left(axis, Span::styled("─".repeat(axis.width.into()), canvas.theme().frame));
    if axis.width >= 16 {
        canvas.centre(axis, Span::styled(" moves ", dim));
    }
    canvas.left(axis, Span::styled("0 ", dim));
    canvas.right(axis, Span::styled(format!(" {}", by_length.len() - 1), dim));
}

fn draw_longest(findings: &KnightFigures, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let board = findings.longest.board();
    let chart = Chart::new(findings.longest.clone());
    let text_width = board.area().to_string().len() as u16 + 1;
    match Geometry::fit(area.as_size(), board.rows(), board.cols(), text_width, Edges::of(theme)) {
        Some(geometry) => geometry.at(area).draw(canvas, |row, col| Some(chart.face(theme, row, col, board.area()))),
        None => {
            let size = heatmap::fit(area.as_size(), squares_of(board));
            let heat = |rows, cols| chart.pixel_heat(rows, cols, board.area());
            heatmap::draw(canvas, centred(area, size.width, size.height), squares_of(board), heat);
        }
    }
}

/// `tours` is how many tours the counts are a share of.
fn draw_heat(findings: &KnightFigures, counts: &[u64], tours: u64, canvas: &mut Canvas<'_>, area: Rect) {
    let (theme, board) = (canvas.theme(), findings.longest.board());
    let most = counts.iter().copied().max().unwrap_or(0);
    let count_at = |row, col| counts[board.index(Square::new(row, col))];
    let heat = |count: u64| count as f64 / most.max(1) as f64;
    let percent = |count: u64| 100.0 * count as f64 / tours as f64;

    let map = Rect { height: area.height - 1, ..area };
    match Geometry::fit(map.as_size(), board.rows(), board.cols(), 4, Edges::of(theme)) {
        Some(geometry) => geometry.at(map).draw(canvas, |row, col| {
            Some(Face::new(theme.heat(heat(count_at(row, col))), format!("{:>3.0}", percent(count_at(row, col)))))
        }),
        None => {
            let size = heatmap::fit(map.as_size(), squares_of(board));
            heatmap::draw(canvas, centred(map, size.width, size.height), squares_of(board), |rows, cols| {
                rows.flat_map(|row| cols.clone().map(move |col| count_at(row, col))).max().map(heat)
            });
        }
    }
    let high = format!("{:.1}%", percent(most));
    heatmap::draw_legend(canvas, row_of(area, map.height).inner(Margin::new(1, 0)), "0%", &high);
}

/// How the list of lengths is set out.
struct ListShape {
    /// Of the number of the tour that begins a line.
    number_width: usize,
    length_width: usize,
    per_line: usize,
}

fn list_shape(lab: &Lab, width: u16) -> ListShape {
    let number_width = lab.trial.tours.to_string().len() + 1;
    let length_width = lab.trial.board.area().to_string().len() + 1;
    let fitting = (usize::from(width).saturating_sub(number_width) / length_width).max(1);
    // In fives, the lines begin with round numbers.
    let per_line = if fitting >= 5 { fitting / 5 * 5 } else { fitting };
    ListShape { number_width, length_width, per_line }
}

pub fn scroll_limit(lab: &Lab, terminal: Size) -> usize {
    let area = below_caption(column(terminal, 0).detail);
    let listed = if lab.trial.tours <= LISTED_TOURS { lab.trial.tours as usize } else { 0 };
    listed.div_ceil(list_shape(lab, area.width).per_line).saturating_sub(area.height.into())
}

fn draw_lengths(lab: &Lab, findings: &KnightFigures, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    if findings.lengths.is_empty() {
        let excuse = format!("Listed for runs of up to {} tours.", grouped(LISTED_TOURS));
        return canvas.paragraph(area.inner(Margin::new(1, 0)), &excuse, theme.dim);
    }
    let ListShape { number_width, length_width, per_line } = list_shape(lab, area.width);
    let scroll = lab.scroll.min(scroll_limit(lab, canvas.buffer.area.as_size()));
    let lines = findings.lengths.chunks(per_line).enumerate().skip(scroll);
    let list = centred(area, (number_width + length_width * per_line) as u16, area.height);
    for (row, (line, lengths)) in list.rows().zip(lines) {
        let first_tour = format!("{}:", line * per_line + 1);
        let mut spans = vec![Span::styled(format!("{first_tour:>number_width$}"), theme.dim)];
        for &moves in lengths {
            let is_longest = moves as usize == findings.longest.moves();
            let style = if is_longest { Style::new().fg(theme.good).bold() } else { Style::new() };
            spans.push(Span::styled(format!("{moves:length_width$}"), style));
        }
        canvas.left(row, spans);
    }
}
