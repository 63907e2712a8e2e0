//! Makes the home screen's icons and the link preview from the site's logo.

use crate::config::Config;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::file_content::FileContent;
use crate::links::Targets;
use crate::photos::logo::CANVASES;
use crate::route;
use crate::source::ListedFile;
use crate::theme::Theme;

/// Replaces each of the theme's pictures that the owner has not, with one of the logo at `url`. A
/// logo on another site cannot be read, and changes nothing.
pub fn follow_logo(
    url: &str,
    config: &Config,
    copied: &[&ListedFile],
    theme: &mut Theme,
    targets: &mut Targets<'_>,
    diagnostics: &mut Diagnostics,
) -> Option<()> {
    let (setting, logo) = (config.logo.as_ref()?, read(url, copied, theme)?);
    let paper = csscolorparser::parse(&config.colors.light_paper()).ok()?;
    for canvas in &CANVASES {
        if theme.has_changed(canvas.name) {
            continue;
        }
        match canvas.draw(&logo, paper.to_rgba8()) {
            Ok(png) => {
                let output = theme.assets.add_bytes(canvas.name, png);
                diagnostics.extend(targets.register_asset(canvas.name, output).err());
            }
            Err(error) => {
                let message = format!("no icon can be made from this logo: {error}");
                let warning = Diagnostic::new(message, "export it again, as SVG or PNG").warning();
                diagnostics.push(config.source.locate(warning, setting.span.clone()));
                return None;
            }
        }
    }
    Some(())
}

fn read(url: &str, copied: &[&ListedFile], theme: &Theme) -> Option<Vec<u8>> {
    let output = route::decode(url.strip_prefix('/')?);
    if let Some(file) = copied.iter().find(|file| file.name == output) {
        return FileContent::File(file.path.clone()).read(usize::MAX);
    }
    let mut assets = theme.assets.iter().map(|(_, asset)| asset);
    let asset = assets.find(|asset| asset.output == output)?;
    asset.content.read(usize::MAX)
}
