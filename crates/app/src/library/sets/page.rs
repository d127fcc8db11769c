//! One page of a long list of questions.

use api::{
    Message,
    questions::{Draft, Filter, Listed, PAGE_ROWS, Page},
};

/// Each part is asked for by a question's index, so that a page costs the same in a set of any size.
pub(crate) fn page_of<'a>(
    total: usize,
    filter: &Filter,
    draft: impl Fn(usize) -> &'a Draft,
    fault: impl Fn(usize) -> Option<Message>,
    source: impl Fn(usize) -> Option<Message>,
) -> Page {
    let search = filter.search.trim().to_lowercase();
    let is_listed = |&index: &usize| {
        filter.open == Some(index)
            || (!filter.faulty_only || fault(index).is_some()) && draft(index).mentions(&search)
    };
    let found: Option<Vec<_>> =
        (filter.faulty_only || !search.is_empty()).then(|| (0..total).filter(is_listed).collect());
    let count = found.as_ref().map_or(total, Vec::len);
    let open = filter.open.filter(|&open| open < total);
    let place =
        |index| found.as_ref().map_or(index, |found| found.partition_point(|&other| other < index));
    let pages = count.div_ceil(PAGE_ROWS).max(1);
    let page = open.map_or(filter.page.min(pages - 1), |open| place(open) / PAGE_ROWS);
    let row = |place: usize| {
        let index = found.as_ref().map_or(place, |found| found[place]);
        let draft = draft(index).clone();
        let written = draft.texts().map(|text| typeset::written(text, draft.markup));
        let typeset = written.filter(|written| !written.spans.is_empty()).collect();
        Listed { index, source: source(index), draft, fault: fault(index), typeset }
    };
    Page {
        total,
        page,
        pages,
        rows: (page * PAGE_ROWS..count).take(PAGE_ROWS).map(row).collect(),
        open,
        ..Page::default()
    }
}
