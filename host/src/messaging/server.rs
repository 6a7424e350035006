//! The request loop. It answers one request at a time, in order, until its input ends.

use std::io::{self, BufRead, Write};

use mayutsuba_installer::{own_command, own_program};
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::{
    Envelope, ErrorCode, Failure, PROTOCOL, Reply, Request, StoreControl, StoreStatus,
    frame::{self, Frame, MAX_REPLY_BYTES, MAX_REQUEST_BYTES},
    request,
};
use crate::{
    analysis::{AnalysisError, Analyst, Page},
    language::Language,
    page::{self, Unreadable},
    store::{Store, StoreError},
};

/// Of one store, in a reply.
pub(super) const MAX_SOURCES: usize = 100;

pub struct Server<Open> {
    open: Open,
    /// Only of the languages that have been asked about.
    analysts: FxHashMap<Language, Analyst>,
    controls: FxHashMap<Language, StoreControl>,
}

impl<Open: FnMut(Language) -> Result<Store, StoreError>> Server<Open> {
    /// `open` is called at a language's first request, and again when the store has been replaced or
    /// has shown damage.
    pub fn new(open: Open) -> Self {
        Self { open, analysts: FxHashMap::default(), controls: FxHashMap::default() }
    }

    /// Without controls, the requests about stores are refused.
    pub fn with_controls(self, control: impl Fn(Language) -> Option<StoreControl>) -> Self {
        let each = Language::ALL.into_iter().filter_map(|one| Some((one, control(one)?)));
        Self { controls: each.collect(), ..self }
    }

    pub fn serve(&mut self, input: &mut impl BufRead, output: &mut impl Write) -> io::Result<()> {
        while let Some(frame) = frame::read(input)? {
            match frame {
                Frame::Body(body) => {
                    let (id, request) = request::parse(&body);
                    let reply = request.and_then(|request| self.answer(request));
                    send(output, id, reply.unwrap_or_else(Reply::Error))?;
                }
                Frame::TooLarge(length) => {
                    send(output, Value::Null, too_large("request", MAX_REQUEST_BYTES as usize))?;
                    frame::skip(input, length)?;
                }
            }
        }
        Ok(())
    }

    fn answer(&mut self, request: Request) -> Result<Reply, Failure> {
        Ok(match request {
            Request::Hello { language } => self.hello(language.unwrap_or_default()),
            Request::Relate { language, query, nouns, method } => {
                let language =
                    language.unwrap_or_else(|| Language::of_query_and_nouns(&query, &nouns));
                let method = method.unwrap_or_default();
                Reply::Relations(
                    self.ask(language, |analyst| analyst.relate(&query, &nouns, method))?,
                )
            }
            Request::Score { query, blocks, method, followed, url } => {
                let method = method.unwrap_or_default();
                let page = Page { url: url.as_deref(), followed, ..Page::of(&blocks, &query) };
                let report =
                    self.ask(page.language, |analyst| analyst.score(&query, &page, method))?;
                Reply::Report(report.into())
            }
            Request::ScoreHtml { query, html, charset, url } => {
                let markup = request::markup(&html, charset.as_deref())?;
                match page::unopened(&markup).map_err(Unreadable::from)? {
                    Ok(blocks) => self.answer(Request::Score {
                        query,
                        blocks,
                        method: None,
                        followed: false,
                        url,
                    })?,
                    Err(kind) => Reply::Interstitial { kind },
                }
            }
            Request::ListStores { language } => self.list_after(language, |_| Ok(()))?,
            Request::UseStore { language, name } => {
                self.list_after(language, |control| control.choose(&name))?
            }
            Request::FetchStore { language } => self.list_after(language, StoreControl::fetch)?,
            Request::CancelFetch { language } => self.list_after(language, |control| {
                control.cancel();
                Ok(())
            })?,
        })
    }

    fn list_after(
        &mut self,
        language: Option<Language>,
        change: impl FnOnce(&mut StoreControl) -> Result<(), Failure>,
    ) -> Result<Reply, Failure> {
        let refusal = || Failure::unavailable("this host does not use a data folder's stores");
        let control = self.controls.get_mut(&language.unwrap_or_default()).ok_or_else(refusal)?;
        change(control)?;
        Ok(Reply::Stores(control.list()))
    }

    fn hello(&mut self, language: Language) -> Reply {
        let status = self.ask(language, |analyst| {
            let (store, header) = (analyst.store(), analyst.store().header());
            Ok(StoreStatus {
                path: store.path().display().to_string(),
                starter_only: header.is_starter_only(),
                documents: header.documents,
                nouns: header.nouns,
                bytes: store.bytes(),
                built_at: header.provenance.built_at,
                sources: header
                    .provenance
                    .sources
                    .iter()
                    .take(MAX_SOURCES)
                    .map(|source| source.name.clone())
                    .collect(),
                program: own_program().display().to_string(),
            })
        });
        let (store, store_error) = match status {
            Ok(status) => (Some(status), None),
            Err(error) => (None, Some(error.into())),
        };
        Reply::Hello {
            version: env!("CARGO_PKG_VERSION").into(),
            protocol: PROTOCOL,
            doctor_command: own_command("doctor"),
            store,
            store_error,
        }
    }

    /// Damage earns a second try, since opening the store again may mend it.
    fn ask<Answer>(
        &mut self,
        language: Language,
        question: impl Fn(&mut Analyst) -> Result<Answer, AnalysisError>,
    ) -> Result<Answer, AnalysisError> {
        match self.analyst(language).and_then(&question) {
            Err(AnalysisError::Store(StoreError::Damaged(_))) => {
                self.analysts.remove(&language);
                self.analyst(language).and_then(question)
            }
            outcome => outcome,
        }
    }

    fn analyst(&mut self, language: Language) -> Result<&mut Analyst, AnalysisError> {
        let analyst = match self
            .analysts
            .remove(&language)
            .filter(|analyst| !analyst.store().is_superseded())
        {
            Some(current) => current,
            None => Analyst::new((self.open)(language)?)?,
        };
        Ok(self.analysts.entry(language).or_insert(analyst))
    }
}

fn send(output: &mut impl Write, id: Value, message: Reply) -> io::Result<()> {
    let mut envelope = Envelope { id, message };
    let mut body = serde_json::to_vec(&envelope)?;
    if body.len() > MAX_REPLY_BYTES {
        envelope.message = too_large("reply", MAX_REPLY_BYTES);
        body = serde_json::to_vec(&envelope)?;
    }
    frame::write(output, &body)
}

fn too_large(what: &str, limit: usize) -> Reply {
    let message = format!("the {what} is over the limit of {limit} bytes: ask for less at a time");
    Reply::Error(Failure { code: ErrorCode::TooLarge, message })
}

impl From<AnalysisError> for Failure {
    fn from(error: AnalysisError) -> Self {
        let code = match error {
            AnalysisError::TooLarge { .. } => ErrorCode::TooLarge,
            AnalysisError::Analyser(_) => ErrorCode::BadRequest,
            AnalysisError::Store(StoreError::Damaged(_)) => ErrorCode::StoreDamaged,
            AnalysisError::Store(StoreError::TooNew(_)) => ErrorCode::StoreTooNew,
            AnalysisError::Store(StoreError::Unavailable { .. } | StoreError::Foreign { .. }) => {
                ErrorCode::StoreUnavailable
            }
        };
        Self { code, message: error.to_string() }
    }
}
