//! Three MariaDB nodes in a Galera cluster, behind HAProxy.

use std::{
    fs,
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{Database, Flavour, free_port, on_path, wait_until};

const GALERA: &str = "/usr/lib/galera/libgalera_smm.so";

pub struct Cluster {
    pub nodes: Vec<Database>,
    /// HAProxy's.
    pub port: u16,
    balancer: Child,
    _folder: TempDir,
}

impl Cluster {
    /// `wsrep_sst_rsync` must be on the PATH.
    pub fn start() -> Result<Self> {
        let (mut nodes, mut members) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            let [own, transfer, copy] = [(); 3].map(|()| format!("127.0.0.1:{}", free_port()));
            let options = [
                "--wsrep-on=ON --binlog-format=ROW --innodb-autoinc-lock-mode=2",
                &format!("--wsrep-sst-receive-address={copy}"),
                &format!("--wsrep-provider={GALERA} --wsrep-node-address={own}"),
                &format!("--wsrep-cluster-address=gcomm://{}", members.join(",")),
                &format!(
                    "--wsrep-provider-options=gmcast.listen_addr=tcp://{own};ist.recv_addr={transfer};gcache.size=16M"
                ),
            ];
            let options: Vec<_> = options.join(" ").split(' ').map(str::to_owned).collect();
            nodes.push(Database::open(Flavour::MariaDb, None, &options)?);
            members.push(own);
        }
        let (folder, port) = (TempDir::new()?, free_port());
        let server = |node: &Database| {
            format!("  server node{0} 127.0.0.1:{0} check inter 1s\n", node.port())
        };
        let config = folder.path().join("haproxy.cfg");
        fs::write(
            &config,
            format!(
                "listen ranking\n  bind 127.0.0.1:{port}\n  mode tcp\n  balance roundrobin\n  option redispatch\n  \
                 timeout connect 3s\n  timeout client 1m\n  timeout server 1m\n{}",
                nodes.iter().map(server).collect::<String>()
            ),
        )?;
        let mut balancer = Command::new(on_path("haproxy").context("HAProxy is not installed")?);
        let balancer = balancer.args(["-db", "-f"]).arg(config).stderr(Stdio::null()).spawn()?;
        let cluster = Self { nodes, port, balancer, _folder: folder };
        wait_until("HAProxy", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Ok(cluster)
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        self.balancer.kill().and_then(|()| self.balancer.wait()).ok();
    }
}
