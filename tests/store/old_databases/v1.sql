BEGIN TRANSACTION;
CREATE TABLE actions (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	"key" TEXT, 
	events TEXT NOT NULL, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',1,NULL,'[["Opened",{"mode":"solo","kind":"game","options":{"rules":{"target":10,"honours":true,"trump_rotation":false},"rubber":false},"level":"normal","programme":null}],["Joined",{"person":1,"player":"cd524f567ee134a05076","name":"Zoë"}],["Seated",{"person":1,"seat":"S"}],["GameBegun",{}],["Dealt",{"board":{"id":"9gm7mfrzw3vcewss","deal":{"hands":[["SJ","S9","S8","S5","HK","H6","H5","H4","DK","D7","D2","C9","C8"],["SA","ST","S2","HJ","H3","DA","DQ","D8","D4","D3","CK","CQ","C2"],["SK","SQ","S6","HQ","DJ","DT","CJ","CT","C7","C6","C5","C4","C3"],["S7","S4","S3","HA","HT","H9","H8","H7","H2","D9","D6","D5","CA"]],"dealer":"W","trump":"H","turned":"H2"},"number":"7"},"level":"normal","seen_before":false,"plays":[]}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',2,NULL,'[["Played",{"card":"S5","reason":{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. Fourth best is the card to lead. North held J-9-8-5 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',3,NULL,'[["Played",{"card":"SA","reason":{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher spade is out. East held A-10-2 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',4,NULL,'[["Hinted",{}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',5,'af498164f85cd7377718','[["Played",{"card":"SK","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',6,NULL,'[["Played",{"card":"S4","reason":{"tip":"blue-peter","reason":"The start of a signal to partner.","detail":"The start of a signal to partner. With 6 trumps, a lower card next time will call for them. West held 7-4-3 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',7,NULL,'[["Played",{"card":"DA","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. East held A-Q-8-4-3 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',8,'f24069e09fa472808a21','[["TakenBack",{"cards_left_played":2}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',9,'51aa4dbca7a54dc0e7a3','[["Played",{"card":"SK","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',10,NULL,'[["Played",{"card":"S4","reason":{"tip":"blue-peter","reason":"The start of a signal to partner.","detail":"The start of a signal to partner. With 6 trumps, a lower card next time will call for them. West held 7-4-3 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',11,NULL,'[["Played",{"card":"DA","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. East held A-Q-8-4-3 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',12,'20fa63e3c2ce0424bff1','[["Played",{"card":"DJ","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',13,NULL,'[["Played",{"card":"D6","reason":{"tip":"blue-peter","reason":"The start of a signal to partner.","detail":"The start of a signal to partner. With 6 trumps, a lower card next time will call for them. West held 9-6-5 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',14,NULL,'[["Played",{"card":"D2","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held K-7-2 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',15,NULL,'[["Played",{"card":"CK","reason":{"tip":"top-of-sequence","reason":"A high lead, to win the trick or drive out a higher card.","detail":"A high lead, to win the trick or drive out a higher card. It is the top of a sequence. East held K-Q-2 in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',16,'f8b263008d476d8b6f9a','[["Played",{"card":"CJ","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',17,NULL,'[["Played",{"card":"CA","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the ace in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',18,NULL,'[["Played",{"card":"C8","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held 9-8 in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',19,NULL,'[["Played",{"card":"H8","reason":{"tip":"trumps-from-five","reason":"Leading trumps, to draw the opponents''.","detail":"Leading trumps, to draw the opponents''. Five or more should outlast theirs. West held A-10-9-8-7-2 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',20,NULL,'[["Played",{"card":"H4","reason":{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. North held K-6-5-4 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',21,NULL,'[["Played",{"card":"HJ","reason":{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. East held J-3 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',22,'f074824a723bfa296a8c','[["Played",{"card":"HQ","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',23,'3399be1898a5f1b9c357','[["Played",{"card":"SQ","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',24,NULL,'[["Played",{"card":"S3","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 7-3 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',25,NULL,'[["Played",{"card":"S8","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. North held J-9-8 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',26,NULL,'[["Played",{"card":"S2","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held 10-2 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',27,'d91b2ba80dd0c07e7bd4','[["Played",{"card":"S6","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',28,NULL,'[["Played",{"card":"S7","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 7 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',29,NULL,'[["Played",{"card":"SJ","reason":{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. North held J-9 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',30,NULL,'[["Played",{"card":"ST","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. East held only the 10 in spades."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',31,NULL,'[["Played",{"card":"DK","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. North held K-7 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',32,NULL,'[["Played",{"card":"D3","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-8-4-3 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',33,'0a68aa79f2c11115dc30','[["Played",{"card":"DT","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',34,NULL,'[["Played",{"card":"D5","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 9-5 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',35,NULL,'[["Played",{"card":"C9","reason":{"tip":"lead-a-singleton","reason":"Leading a short suit, in the hope of a ruff later.","detail":"Leading a short suit, in the hope of a ruff later. North held only the 9 in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',36,NULL,'[["Played",{"card":"CQ","reason":{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher club is out. East held Q-2 in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',37,'ba78630cfcc6fbda4f90','[["Played",{"card":"CT","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',38,NULL,'[["Played",{"card":"D9","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. West held only the 9 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',39,NULL,'[["Played",{"card":"H3","reason":{"tip":"return-trumps","reason":"Partner led trumps, so they go straight back.","detail":"Partner led trumps, so they go straight back. East held only the 3 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',40,'2a03fe79d7a1755f7c01','[["Played",{"card":"C7","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',41,NULL,'[["Played",{"card":"HA","reason":{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. West held A-10-9-7-2 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',42,NULL,'[["Played",{"card":"H5","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held K-6-5 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',43,NULL,'[["Played",{"card":"HT","reason":{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. West held 10-9-7-2 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',44,NULL,'[["Played",{"card":"H6","reason":{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. North held K-6 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',45,NULL,'[["Played",{"card":"C2","reason":{"tip":"discard-weakest","reason":"A discard, from the suit that can best spare a card.","detail":"A discard, from the suit that can best spare a card. East held only the 2 in clubs."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',46,'199f00696fb4410b7e44','[["Played",{"card":"C6","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',47,NULL,'[["Played",{"card":"H9","reason":{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. West held 9-7-2 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',48,NULL,'[["Played",{"card":"HK","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. North held only the king in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',49,NULL,'[["Played",{"card":"D4","reason":{"tip":"discard-weakest","reason":"A discard, from the suit that can best spare a card.","detail":"A discard, from the suit that can best spare a card. East held Q-8-4 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',50,'7649eb4fbfbfc061e779','[["Played",{"card":"C5","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',51,NULL,'[["Played",{"card":"D7","reason":{"tip":"through-strength","reason":"East first led diamonds, and must play before partner.","detail":"East first led diamonds, and must play before partner. North held only the 7 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',52,NULL,'[["Played",{"card":"D8","reason":{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher diamond is out. East held Q-8 in diamonds."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',53,'04d73627018d3d22d612','[["Played",{"card":"C4","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',54,NULL,'[["Played",{"card":"H2","reason":{"tip":"ruff-low","reason":"The cheapest card to spare.","detail":"The cheapest card to spare. Only trumps are left. West held 7-2 in hearts."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',55,NULL,'[["Played",{"card":"H7","reason":{"tip":"lead-what-is-left","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',56,NULL,'[["Played",{"card":"S9","reason":{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',57,NULL,'[["Played",{"card":"DQ","reason":{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',58,'b5613bad703d4034dc6e','[["Played",{"card":"C3","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',59,'cd74ab2108a928e61046','[["Configured",{"options":{"rules":{"target":10,"honours":true,"trump_rotation":true},"rubber":false},"level":"easy"}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',60,'02f31198a456bbf17b9e','[["Readied",{"person":1}],["Dealt",{"board":{"id":"3wsdycrindizjc9v","deal":{"hands":[["SK","S7","S5","H7","H4","H3","H2","DJ","D9","D6","D5","CK","CT"],["SJ","ST","S6","S4","HA","HK","H5","DT","D8","D2","CJ","C8","C2"],["SQ","S9","S2","HJ","HT","DA","DQ","D7","D4","CA","CQ","C6","C3"],["SA","S8","S3","HQ","H9","H8","H6","DK","D3","C9","C7","C5","C4"]],"dealer":"N","trump":"S","turned":"S7"},"number":"447779728"},"level":"easy","seen_before":false,"plays":[]}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',61,NULL,'[["Played",{"card":"HA","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',62,'a2263c31f6f56e9c2992','[["Played",{"card":"HJ","reason":null}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',63,NULL,'[["Played",{"card":"H6","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',64,NULL,'[["Played",{"card":"H2","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('7vt4rjynam2jzzh6',65,NULL,'[["Played",{"card":"HK","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('smci5dx997cj6c6f',1,NULL,'[["Opened",{"mode":"solo","kind":"practice","options":{"rules":{"target":7,"honours":false,"trump_rotation":false},"rubber":false},"level":"normal","programme":{"source":"9gm7mfrzw3vcewss","deals":[{"deal":{"hands":[["SJ","S9","S8","S5","HK","H6","H5","H4","DK","D7","D2","C9","C8"],["SA","ST","S2","HJ","H3","DA","DQ","D8","D4","D3","CK","CQ","C2"],["SK","SQ","S6","HQ","DJ","DT","CJ","CT","C7","C6","C5","C4","C3"],["S7","S4","S3","HA","HT","H9","H8","H7","H2","D9","D6","D5","CA"]],"dealer":"W","trump":"H","turned":"H2"},"number":"7","seat":"S","level":"normal","seen_before":true,"plays":[]}],"original_tricks":{"ns":5,"ew":8},"original_table":"7vt4rjynam2jzzh6","secret_on":null}}],["Joined",{"person":1,"player":"cd524f567ee134a05076","name":"Zoë"}],["Seated",{"person":1,"seat":"S"}],["GameBegun",{}],["Seated",{"person":1,"seat":"S"}],["Dealt",{"board":{"id":"ccii8e7rbi6jpi8n","deal":{"hands":[["SJ","S9","S8","S5","HK","H6","H5","H4","DK","D7","D2","C9","C8"],["SA","ST","S2","HJ","H3","DA","DQ","D8","D4","D3","CK","CQ","C2"],["SK","SQ","S6","HQ","DJ","DT","CJ","CT","C7","C6","C5","C4","C3"],["S7","S4","S3","HA","HT","H9","H8","H7","H2","D9","D6","D5","CA"]],"dealer":"W","trump":"H","turned":"H2"},"number":"7"},"level":"normal","seen_before":true,"plays":[]}]]');
INSERT INTO "actions" VALUES('smci5dx997cj6c6f',2,NULL,'[["Played",{"card":"S5","reason":{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. Fourth best is the card to lead. North held J-9-8-5 in spades."}}]]');
INSERT INTO "actions" VALUES('smci5dx997cj6c6f',3,NULL,'[["Played",{"card":"SA","reason":{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher spade is out. East held A-10-2 in spades."}}]]');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE hands (
	id TEXT NOT NULL, 
	table_id TEXT, 
	finished BIGINT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES('9gm7mfrzw3vcewss','7vt4rjynam2jzzh6',1798191643,'0d66c5a169c95714ee78','{"deal":{"hands":[["SJ","S9","S8","S5","HK","H6","H5","H4","DK","D7","D2","C9","C8"],["SA","ST","S2","HJ","H3","DA","DQ","D8","D4","D3","CK","CQ","C2"],["SK","SQ","S6","HQ","DJ","DT","CJ","CT","C7","C6","C5","C4","C3"],["S7","S4","S3","HA","HT","H9","H8","H7","H2","D9","D6","D5","CA"]],"dealer":"W","trump":"H","turned":"H2"},"plays":["S5","SA","SK","S4","DA","DJ","D6","D2","CK","CJ","CA","C8","H8","H4","HJ","HQ","SQ","S3","S8","S2","S6","S7","SJ","ST","DK","D3","DT","D5","C9","CQ","CT","D9","H3","C7","HA","H5","HT","H6","C2","C6","H9","HK","D4","C5","D7","D8","C4","H2","H7","S9","DQ","C3"],"number":"7","reasons":[{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. Fourth best is the card to lead. North held J-9-8-5 in spades."},{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher spade is out. East held A-10-2 in spades."},null,{"tip":"blue-peter","reason":"The start of a signal to partner.","detail":"The start of a signal to partner. With 6 trumps, a lower card next time will call for them. West held 7-4-3 in spades."},{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. East held A-Q-8-4-3 in diamonds."},null,{"tip":"blue-peter","reason":"The start of a signal to partner.","detail":"The start of a signal to partner. With 6 trumps, a lower card next time will call for them. West held 9-6-5 in diamonds."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held K-7-2 in diamonds."},{"tip":"top-of-sequence","reason":"A high lead, to win the trick or drive out a higher card.","detail":"A high lead, to win the trick or drive out a higher card. It is the top of a sequence. East held K-Q-2 in clubs."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the ace in clubs."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held 9-8 in clubs."},{"tip":"trumps-from-five","reason":"Leading trumps, to draw the opponents''.","detail":"Leading trumps, to draw the opponents''. Five or more should outlast theirs. West held A-10-9-8-7-2 in hearts."},{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. North held K-6-5-4 in hearts."},{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. East held J-3 in hearts."},null,null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 7-3 in spades."},{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. North held J-9-8 in spades."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held 10-2 in spades."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 7 in spades."},{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. North held J-9 in spades."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. East held only the 10 in spades."},{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. North held K-7 in diamonds."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-8-4-3 in diamonds."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 9-5 in diamonds."},{"tip":"lead-a-singleton","reason":"Leading a short suit, in the hope of a ruff later.","detail":"Leading a short suit, in the hope of a ruff later. North held only the 9 in clubs."},{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher club is out. East held Q-2 in clubs."},null,{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. West held only the 9 in diamonds."},{"tip":"return-trumps","reason":"Partner led trumps, so they go straight back.","detail":"Partner led trumps, so they go straight back. East held only the 3 in hearts."},null,{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. West held A-10-9-7-2 in hearts."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held K-6-5 in hearts."},{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. West held 10-9-7-2 in hearts."},{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. North held K-6 in hearts."},{"tip":"discard-weakest","reason":"A discard, from the suit that can best spare a card.","detail":"A discard, from the suit that can best spare a card. East held only the 2 in clubs."},null,{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. West held 9-7-2 in hearts."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. North held only the king in hearts."},{"tip":"discard-weakest","reason":"A discard, from the suit that can best spare a card.","detail":"A discard, from the suit that can best spare a card. East held Q-8-4 in diamonds."},null,{"tip":"through-strength","reason":"East first led diamonds, and must play before partner.","detail":"East first led diamonds, and must play before partner. North held only the 7 in diamonds."},{"tip":"know-the-masters","reason":"Going up at once, while the trick is there to be taken.","detail":"Going up at once, while the trick is there to be taken. No higher diamond is out. East held Q-8 in diamonds."},null,{"tip":"ruff-low","reason":"The cheapest card to spare.","detail":"The cheapest card to spare. Only trumps are left. West held 7-2 in hearts."},{"tip":"lead-what-is-left","reason":"The last card.","detail":"The last card."},{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."},{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."},null],"mode":"solo","kind":"game","level":"normal","hand_number":1,"cards_given":0,"game_winner":null,"rubber_winner":null}');
CREATE TABLE installation (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "installation" VALUES('id','ca09a1cf');
CREATE TABLE members (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	in_room BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('cd524f567ee134a05076','7vt4rjynam2jzzh6',1);
INSERT INTO "members" VALUES('cd524f567ee134a05076','smci5dx997cj6c6f',1);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('cd524f567ee134a05076','Zoë',1798191642);
CREATE TABLE sittings (
	hand_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	tricks INTEGER NOT NULL, 
	marks TEXT NOT NULL, 
	PRIMARY KEY (hand_id, seat), 
	FOREIGN KEY(hand_id) REFERENCES hands (id) ON DELETE CASCADE
);
INSERT INTO "sittings" VALUES('9gm7mfrzw3vcewss','S','cd524f567ee134a05076','Zoë',5,'hint take_back');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	updated BIGINT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('7vt4rjynam2jzzh6',1798191643,0,'{"mode":"solo","kind":"game","phase":"playing","score":{"ns":0,"ew":2},"target":10,"members":[{"player":"cd524f567ee134a05076","name":"Zoë","seat":"S"}],"finished":false}');
INSERT INTO "tables" VALUES('smci5dx997cj6c6f',1798191643,0,'{"mode":"solo","kind":"practice","phase":"playing","score":{"ns":0,"ew":0},"target":7,"members":[{"player":"cd524f567ee134a05076","name":"Zoë","seat":"S"}],"finished":false}');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('a9eb821e176c952f97d22b7c087eba02ca3ffcb651cd82e539da2ed0cca1e710','cd524f567ee134a05076');
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_members_table_id ON members (table_id);
CREATE INDEX ix_hands_table_id ON hands (table_id);
CREATE INDEX ix_hands_fingerprint ON hands (fingerprint);
CREATE INDEX ix_sittings_player_id ON sittings (player_id);
COMMIT;
