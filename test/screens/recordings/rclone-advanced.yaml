expected:
  kind: confirm
  text: Edit advanced config?
  keys: [y, n]
  default: No
  rows: [21, 24]
command: rclone config
language: en
rows: 24
cols: 120
turns:
  - output:
      - [373,"2027/01/01 02:34:51 NOTICE: Config file \"/root/.config/rclone/rclone.conf\" not found - using defaults\r\nNo remotes found, make a new one?\r\nn) New remote\r\ns) Set configuration password\r\nq) Quit config\r\nn/s/q> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
    input: "n\r"
  - output:
      - [8,"n\r\n\r\nEnter name for new remote.\r\nname> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
    input: "backup\r"
  - output:
      - [2,"backup\r\n\r\nOption Storage.\r\nType of storage to configure.\r\nChoose a number from below, or type in your own value.\r\n\u001b[91m 1 / 1Fichier\r\n   \\ (fichier)\r\n\u001b[0m\u001b[92m 2 / Akamai NetStorage\r\n   \\ (netstorage)\r\n\u001b[0m\u001b[91m 3 / Alias for an existing remote\r\n   \\ (alias)\r\n\u001b[0m\u001b[92m 4 / Amazon Drive\r\n   \\ (amazon cloud drive)\r\n\u001b[0m\u001b[91m 5 / Amazon S3 Compliant Storage Providers including AWS, Alibaba, Ceph, China Mobile, Cloudflare, ArvanCloud, Digital Ocean, Dreamhost, Huawei OBS, IBM COS, IDrive e2, IONOS Cloud, Lyve Cloud, Minio, Netease, RackCorp, Scaleway, SeaweedFS, StackPath, Storj, Tencent COS, Qiniu and Wasabi\r\n   \\ (s3)\r\n\u001b[0m\u001b[92m 6 / Backblaze B2\r\n   \\ (b2)\r\n\u001b[0m\u001b[91m 7 / Better checksums for other remotes\r\n   \\ (hasher)\r\n\u001b[0m\u001b[92m 8 / Box\r\n   \\ (box)\r\n\u001b[0m\u001b[91m 9 / Cache a remote\r\n   \\ (cache)\r\n\u001b[0m\u001b[92m10 / Citrix Sharefile\r\n   \\ (sharefile)\r\n\u001b[0m\u001b[91m11 / Combine several remotes into one\r\n   \\ (combine)\r\n\u001b[0m\u001b[92m12 / Compress a remote\r\n   \\ (compress)\r\n\u001b[0m\u001b[91m13 / Dropbox\r\n   \\ (dropbox)\r\n\u001b[0m\u001b[92m14 / Encrypt/Decrypt a remote\r\n   \\ (crypt)\r\n\u001b[0m\u001b[91m15 / Enterprise File Fabric\r\n   \\ (filefabric)\r\n\u001b[0m\u001b[92m16 / FTP\r\n   \\ (ftp)\r\n\u001b[0m\u001b[91m17 / Google Cloud Storage (this is not Google Drive)\r\n   \\ (google cloud storage)\r\n\u001b[0m\u001b[92m18 / Google Drive\r\n   \\ (drive)\r\n\u001b[0m\u001b[91m19 / Google Photos\r\n   \\ (google photos)\r\n\u001b[0m\u001b[92m20 / HTTP\r\n   \\ (http)\r\n\u001b[0m\u001b[91m21 / Hadoop distributed file system\r\n   \\ (hdfs)\r\n\u001b[0m\u001b[92m22 / HiDrive\r\n   \\ (hidrive)\r\n\u001b[0m\u001b[91m23 / In memory object storage system.\r\n   \\ (memory)\r\n\u001b[0m\u001b[92m24 / Internet Archive\r\n   \\ (internetarchive)\r\n\u001b[0m\u001b[91m25 / Jottacloud\r\n   \\ (jottacloud)\r\n\u001b[0m\u001b[92m26 / Koofr, Digi Storage and other Koofr-compatible storage providers\r\n   \\ (koofr)\r\n\u001b[0m\u001b[91m27 / Local Disk\r\n   \\ (local)\r\n\u001b[0m\u001b[92m28 / Mail.ru Cloud\r\n   \\ (mailru)\r\n\u001b[0m\u001b[91m29 / Microsoft Azure Blob Storage\r\n   \\ (azureblob)\r\n\u001b[0m\u001b[92m30 / Microsoft OneDrive\r\n   \\ (onedrive)\r\n\u001b[0m\u001b[91m31 / OpenDrive\r\n   \\ (opendrive)\r\n\u001b[0m\u001b[92m32 / OpenStack Swift (Rackspace Cloud Files, Memset Memstore, OVH)\r\n   \\ (swift)\r\n\u001b[0m\u001b[91m33 / Pcloud\r\n   \\ (pcloud)\r\n\u001b[0m\u001b[92m34 / Put.io\r\n   \\ (putio)\r\n\u001b[0m\u001b[91m35 / SMB / CIFS\r\n   \\ (smb)\r\n\u001b[0m\u001b[92m36 / SSH/SFTP\r\n   \\ (sftp)\r\n\u001b[0m\u001b[91m37 / Sia Decentralized Cloud\r\n   \\ (sia)\r\n\u001b[0m\u001b[92m38 / Sugarsync\r\n   \\ (sugarsync)\r\n\u001b[0m\u001b[91m39 / Transparently chunk/split large files\r\n   \\ (chunker)\r\n\u001b[0m\u001b[92m40 / Union merges the contents of several upstream fs\r\n   \\ (union)\r\n\u001b[0m\u001b[91m41 / Uptobox\r\n   \\ (uptobox)\r\n\u001b[0m\u001b[92m42 / WebDAV\r\n   \\ (webdav)\r\n\u001b[0m\u001b[91m43 / Yandex Disk\r\n   \\ (yandex)\r\n\u001b[0m\u001b[92m44 / Zoho\r\n   \\ (zoho)\r\n\u001b[0m\u001b[91m45 / premiumize.me\r\n   \\ (premiumizeme)\r\n\u001b[0m\u001b[92m46 / seafile\r\n   \\ (seafile)\r\n\u001b[0mStorage> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
    input: "local\r"
  - output:
      - [1,"local\r\n\r\nEdit advanced config?\r\ny) Yes\r\nn) No (default)\r\ny/n> "]
    state: {"lineMode":true,"echo":true,"wait":"weak"}
