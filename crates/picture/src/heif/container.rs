//! The boxes of a HEIF file (ISO/IEC 23008-12): its items, their properties and their references.

use std::collections::HashMap;

/// A box's type, and its content.
pub type Boxed<'a> = (&'a [u8], &'a [u8]);

#[derive(Default)]
pub struct Item<'a> {
    pub kind: &'a [u8],
    /// In their order, which counts.
    pub properties: Vec<Boxed<'a>>,
    /// `None` for a part that lies beyond the end of the file.
    parts: Vec<Option<&'a [u8]>>,
    /// The items that it is derived from.
    pub sources: Vec<u64>,
    /// Its transparency, depth and the like.
    pub auxiliaries: Vec<u64>,
    pub is_premultiplied: bool,
}

pub struct Container<'a> {
    pub main: u64,
    pub items: HashMap<u64, Item<'a>>,
}

/// Takes so many bytes off the front.
pub fn number(bytes: &mut &[u8], size: usize) -> Option<u64> {
    Some(bytes.split_off(..size)?.iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte)))
}

fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = Boxed<'_>> {
    std::iter::from_fn(move || {
        let (header, length) = match number(&mut &*bytes, 4)? {
            1 => (16, number(&mut bytes.get(8..)?, 8)?),
            length => (8, length),
        };
        let (whole, rest) = bytes.split_at_checked(usize::try_from(length).ok()?)?;
        bytes = rest;
        whole.get(4..8).zip(whole.get(header..))
    })
}

fn child<'a>(parent: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    boxes(parent).find(|(kind, _)| *kind == wanted).map(|(_, content)| content)
}

/// Takes a version and flags off the front, and returns them with the size of an id, which is larger
/// from version `wide` on.
fn header(bytes: &mut &[u8], wide: u64) -> Option<(u64, u64, usize)> {
    let (version, flags) = (number(bytes, 1)?, number(bytes, 3)?);
    Some((version, flags, if version < wide { 2 } else { 4 }))
}

/// Whether the file ends inside one of its outermost boxes.
pub fn is_cut_short(file: &[u8]) -> bool {
    let read: usize = boxes(file)
        .last()
        .map_or(0, |(_, last)| last.as_ptr().addr() + last.len() - file.as_ptr().addr());
    // Phones append other things, which need not be boxes, and the last box may state no length.
    matches!(file[read..].split_first_chunk::<4>(), Some((length, rest)) if *length != [0; 4] && (rest.starts_with(b"meta") || rest.starts_with(b"mdat")))
}

impl<'a> Item<'a> {
    pub fn property(&self, wanted: &[u8]) -> Option<&'a [u8]> {
        self.properties.iter().find(|(kind, _)| *kind == wanted).map(|(_, content)| *content)
    }

    pub fn size(&self) -> Option<(u32, u32)> {
        let mut size = self.property(b"ispe")?.get(4..)?;
        Some((number(&mut size, 4)? as u32, number(&mut size, 4)? as u32))
    }

    /// `None` if the file is cut short, or its parts overlap to more than any file holds.
    pub fn data(&self) -> Option<Vec<u8>> {
        let parts: Vec<_> = self.parts.iter().copied().collect::<Option<_>>()?;
        (parts.iter().map(|part| part.len() as u64).sum::<u64>() <= crate::MAX_BYTES)
            .then(|| parts.concat())
    }
}

impl<'a> Container<'a> {
    pub fn read(file: &'a [u8]) -> Option<Self> {
        let meta = child(file, b"meta")?.get(4..)?;
        let mut main = child(meta, b"pitm")?;
        let main = header(&mut main, 1).and_then(|(.., id)| number(&mut main, id))?;
        let mut container = Self { main, items: HashMap::new() };
        let mut entries = child(meta, b"iinf")?;
        header(&mut entries, 1).and_then(|(.., count)| number(&mut entries, count))?;
        for (_, mut entry) in boxes(entries) {
            let id = header(&mut entry, 3).and_then(|(.., id)| number(&mut entry, id))?;
            container.item(id).kind = entry.get(2..6)?;
        }
        container
            .locate(child(meta, b"iloc")?, [file, child(meta, b"idat").unwrap_or_default()])?;
        container.describe(child(meta, b"iprp")?)?;
        child(meta, b"iref").map_or(Some(()), |references| container.link(references))?;
        Some(container)
    }

    fn item(&mut self, id: u64) -> &mut Item<'a> {
        self.items.entry(id).or_default()
    }

    /// An item's data lies in one of `stores`.
    fn locate(&mut self, mut places: &[u8], stores: [&'a [u8]; 2]) -> Option<()> {
        let (version, _, id_size) = header(&mut places, 2)?;
        let sizes = number(&mut places, 2)? as usize;
        let [offset_size, length_size, base_size, index_size] =
            [12, 8, 4, 0].map(|shift| sizes >> shift & 15);
        let mut next = |size| number(&mut places, size);
        for _ in 0..next(id_size)? {
            let (id, store) = (next(id_size)?, if version == 0 { 0 } else { next(2)? & 15 });
            let (_, base, count) = (next(2)?, next(base_size)?, next(2)?);
            for _ in 0..count.min(if offset_size + length_size == 0 { 1 } else { count }) {
                let (_, offset, length) = (
                    next(if version == 0 { 0 } else { index_size })?,
                    next(offset_size)?,
                    next(length_size)?,
                );
                let rest = stores.get(store as usize).and_then(|store| {
                    store.get(usize::try_from(base.checked_add(offset)?).ok()?..)
                });
                self.item(id).parts.push(if length == 0 {
                    rest
                } else {
                    rest.and_then(|rest| rest.get(..length as usize))
                });
            }
        }
        Some(())
    }

    fn describe(&mut self, properties: &'a [u8]) -> Option<()> {
        let all: Vec<_> = boxes(child(properties, b"ipco")?).collect();
        for (_, mut links) in boxes(properties).filter(|(kind, _)| *kind == b"ipma") {
            let (_, flags, id_size) = header(&mut links, 1)?;
            let (index_size, mask) = if flags & 1 == 0 { (1, 0x7f) } else { (2, 0x7fff) };
            for _ in 0..number(&mut links, 4)? {
                let id = number(&mut links, id_size)?;
                for _ in 0..number(&mut links, 1)? {
                    let index = (number(&mut links, index_size)? & mask) as usize;
                    self.item(id)
                        .properties
                        .extend(index.checked_sub(1).and_then(|index| all.get(index)));
                }
            }
        }
        Some(())
    }

    fn link(&mut self, mut references: &[u8]) -> Option<()> {
        let (.., id_size) = header(&mut references, 1)?;
        for (kind, mut ids) in boxes(references) {
            let from = number(&mut ids, id_size)?;
            for _ in 0..number(&mut ids, 2)? {
                let to = number(&mut ids, id_size)?;
                match kind {
                    b"dimg" => self.item(from).sources.push(to),
                    b"auxl" => self.item(to).auxiliaries.push(from),
                    b"prem" => self.item(from).is_premultiplied = true,
                    _ => {}
                }
            }
        }
        Some(())
    }
}
