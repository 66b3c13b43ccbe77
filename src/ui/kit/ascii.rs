//! ASCII mode, as a last pass over the frame, so that no screen can let another character slip by.

use ratatui::buffer::Buffer;

pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let plain = match cell.symbol().chars().next().unwrap_or(' ') {
            '─' | '━' | '–' => '-',
            '│' | '┃' => '|',
            '╭' | '╮' | '╰' | '╯' | '┼' | '├' | '┤' | '┬' | '┴' => '+',
            '┏' | '┗' => '[',
            '┓' | '┛' => ']',
            '█' | '▇' | '▆' | '■' => '#',
            '═' => '=',
            '║' | '╔' | '╗' | '╚' | '╝' => '#',
            '╌' => '-',
            '╎' => ':',
            '▀' => '"',
            '▄' | '▅' | '○' => 'o',
            '▃' | '▂' | '▁' | '▏' | '▎' | '▍' | '▌' | '▋' | '▊' | '▉' => '_',
            '▓' => '%',
            '▒' => '=',
            '░' => ':',
            '·' | '…' => '.',
            '•' | '◆' | '★' => '*',
            '×' => 'x',
            '♞' => 'N',
            '←' | '‹' => '<',
            '→' | '›' => '>',
            '↗' | '↙' => '/',
            '↖' | '↘' => '\\',
            '↑' => '^',
            '↓' => 'v',
            _ => '?',
        };
        cell.set_char(plain);
    }
}
