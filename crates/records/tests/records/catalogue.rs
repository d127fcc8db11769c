use api::{Error, Grid, PackError, packs::Rating};
use custom_puzzle_records::Listing;

use crate::{Rig, run_sql};

crate::on_both_servers!(a_pack_larger_than_a_packet_arrives_whole);

async fn a_pack_larger_than_a_packet_arrives_whole(rig: Rig) {
    let bytes: Vec<_> = (0..17_000_000_u32).map(|index| (index % 251) as u8).collect();
    let (title, credit, thumbnail) = ("Pond 🦆".to_owned(), String::new(), vec![1, 2]);
    let listing = Listing {
        id: "ab".into(),
        title,
        credit,
        grid: Grid::nearest(4),
        rating: Rating::Hard,
        thumbnail,
    };
    rig.owner().await.publish(listing, &bytes).await.unwrap();

    let server = rig.server().await;
    assert_eq!(server.catalogue().await.unwrap()[0].title, "Pond 🦆");
    let mut percents = Vec::new();
    assert!(
        server.download("ab", 32 << 20, |percent| percents.push(percent)).await.unwrap() == bytes
    );
    assert!(percents.is_sorted());
    assert!(percents.len() > 10);
    assert!(percents.ends_with(&[100]));
    assert_eq!(server.download("ab", 1000, drop).await, Err(PackError::TooLarge.into()));
    run_sql(&rig.admin, "UPDATE pack_chunks SET bytes = REVERSE(bytes) WHERE position = 3")
        .await
        .unwrap();
    assert!(matches!(
        server.download("ab", 32 << 20, drop).await.err(),
        Some(Error::Pack(PackError::Damaged(_)))
    ));
    assert!(rig.owner().await.unpublish("ab").await.unwrap());
    assert_eq!(server.download("ab", 32 << 20, drop).await, Err(api::Missing::Pack.into()));
}
