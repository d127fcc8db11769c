//! One page of a long list of questions.

use api::{
    Message,
    questions::{Draft, Filter, Listed, PAGE_ROWS, Page},
};

/// `fault` and `source` are asked by a question's index.
pub(crate) fn page_of<'a>(
    drafts: impl ExactSizeIterator<Item = &'a Draft>,
    filter: &Filter,
    fault: impl Fn(usize) -> Option<Message>,
    source: impl Fn(usize) -> Option<Message>,
) -> Page {
    let (total, search) = (drafts.len(), filter.search.trim().to_lowercase());
    let is_faulty: Vec<_> = (0..total).map(|index| fault(index).is_some()).collect();
    let is_listed = |&(index, draft): &(usize, &Draft)| {
        filter.open == Some(index)
            || (is_faulty[index] || !filter.faulty_only) && draft.mentions(&search)
    };
    let listed: Vec<_> = drafts.enumerate().filter(is_listed).collect();
    let pages = listed.len().div_ceil(PAGE_ROWS).max(1);
    let open = listed.iter().position(|(index, _)| filter.open == Some(*index));
    let page = open.map_or(filter.page.min(pages - 1), |place| place / PAGE_ROWS);
    let row = |&(index, draft): &(usize, &Draft)| Listed {
        index,
        source: source(index),
        draft: draft.clone(),
        fault: fault(index),
    };
    Page {
        total,
        faulty: is_faulty.into_iter().filter(|&is_faulty| is_faulty).count(),
        page,
        pages,
        rows: listed.iter().skip(page * PAGE_ROWS).take(PAGE_ROWS).map(row).collect(),
        open: open.and(filter.open),
        ..Page::default()
    }
}
