//! Parses and validates `base_url`, the site's public address.

/// An `http` or `https` address that always ends in `/`.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct BaseUrl {
    text: String,
    path_start: usize,
}

impl BaseUrl {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn origin(&self) -> &str {
        &self.text[..self.path_start]
    }

    pub fn path(&self) -> &str {
        &self.text[self.path_start..]
    }
}

impl std::str::FromStr for BaseUrl {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let url = url::Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url
            .ok_or_else(|| format!("“{text}” is not a whole address that starts with https://"))?;
        if url.query().is_some() || url.fragment().is_some() || !url.username().is_empty() {
            return Err(format!("“{text}” has a query, a fragment or a user name"));
        }
        let origin = url.origin().ascii_serialization();
        Ok(Self {
            text: format!("{origin}{}/", url.path().trim_end_matches('/')),
            path_start: origin.len(),
        })
    }
}

impl TryFrom<String> for BaseUrl {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
