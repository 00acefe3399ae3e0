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
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',1,NULL,'[["Opened",{"mode":"friends","kind":"game","options":{"rules":{"target":5,"honours":false,"trump_rotation":false},"rubber":true},"level":"easy","programme":null}],["Joined",{"person":1,"player":"908dab59b89f28db7683","name":"Zoë"}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',2,'69bdc88cb85b02883219','[["Joined",{"person":2,"player":"b96d5871371354c729e0","name":"明"}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',3,'879169c4338cd3a8c83b','[["Joined",{"person":3,"player":"c85dd2b3a2325632fcb3","name":"<b>C</b>"}],["Renamed",{"person":3,"name":"Gone"}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',4,'6c9f9d883dc337ab7084','[["Left",{"person":3,"removed":true}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',5,'6869214bed483bfdc0c3','[["Seated",{"person":1,"seat":"N"}],["Seated",{"person":2,"seat":"W"}],["CutMade",{"cut":{"id":5,"draws":[[["N","D2"],["W","CQ"],["E","D7"],["S","D3"]]],"dealer":"N"}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',6,'c1e14e15eecda7b402a4','[["GameBegun",{}],["Dealt",{"board":{"id":"5d5mfbid6fvwmtg5","deal":{"hands":[["SK","SQ","ST","S8","S5","HQ","HT","H6","D8","D5","CT","C6","C5"],["SA","S9","HA","HK","HJ","H3","DQ","D7","D4","C9","C7","C4","C2"],["S7","S6","S4","S2","H8","H4","DJ","DT","D9","D2","CK","CQ","CJ"],["SJ","S3","H9","H7","H5","H2","DA","DK","D6","D3","CA","C8","C3"]],"dealer":"N","trump":"D","turned":"D8"},"number":"58622087910282104676153118548418374292"},"level":"easy","seen_before":false,"plays":[]}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',7,NULL,'[["Played",{"card":"HA","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',8,NULL,'[["Played",{"card":"H4","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',9,'359effadef3f543a4e13','[["Said",{"message":{"id":9,"person":2,"name":"明","text":"你好 <i>"}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',10,'c53cbad9cdb317b4933d','[["StandInChanged",{"person":2,"standing_in":true}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',11,NULL,'[["Played",{"card":"H2","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',12,'c81ce57fbc5860e7865a','[["Played",{"card":"HQ","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',13,NULL,'[["Played",{"card":"SA","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',14,NULL,'[["Played",{"card":"S2","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',15,NULL,'[["Played",{"card":"S3","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',16,'2c0af552e30bdf4627e1','[["Played",{"card":"SK","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',17,NULL,'[["Played",{"card":"HK","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',18,NULL,'[["Played",{"card":"H8","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',19,NULL,'[["Played",{"card":"H5","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',20,'b5d96501eb74cc103f4a','[["Played",{"card":"HT","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',21,NULL,'[["Played",{"card":"C2","reason":{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',22,NULL,'[["Played",{"card":"CK","reason":{"tip":null,"reason":"Playing high, to try to win the trick.","detail":"Playing high, to try to win the trick."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',23,NULL,'[["Played",{"card":"CA","reason":{"tip":null,"reason":"Just enough to beat the cards on the table.","detail":"Just enough to beat the cards on the table."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',24,'7a29994614039bac8a68','[["Played",{"card":"CT","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',25,NULL,'[["Played",{"card":"C3","reason":{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',26,'e60336442545bfaf3270','[["Played",{"card":"C6","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',27,NULL,'[["Played",{"card":"C7","reason":{"tip":null,"reason":"Just enough to beat the cards on the table.","detail":"Just enough to beat the cards on the table."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',28,NULL,'[["Played",{"card":"CJ","reason":{"tip":"win-cheaply","reason":"Last to play, so just enough to win.","detail":"Last to play, so just enough to win."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',29,NULL,'[["Played",{"card":"CQ","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',30,NULL,'[["Played",{"card":"C8","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',31,'6001c01f219f7a62418b','[["Played",{"card":"C5","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',32,NULL,'[["Played",{"card":"C4","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',33,NULL,'[["Played",{"card":"S4","reason":{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',34,NULL,'[["Played",{"card":"SJ","reason":{"tip":null,"reason":"Playing high, to try to win the trick.","detail":"Playing high, to try to win the trick."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',35,'1ac83c74b77fe19a07ca','[["Played",{"card":"SQ","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',36,NULL,'[["Played",{"card":"S9","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',37,'b0fd23c07b6b0a7b7306','[["Played",{"card":"ST","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',38,NULL,'[["Played",{"card":"D4","reason":{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',39,NULL,'[["Played",{"card":"S6","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',40,NULL,'[["Played",{"card":"H7","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',41,NULL,'[["Played",{"card":"H3","reason":{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',42,NULL,'[["Played",{"card":"D2","reason":{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',43,NULL,'[["Played",{"card":"H9","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',44,'fc3dce2151c1e9d59496','[["Played",{"card":"H6","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',45,NULL,'[["Played",{"card":"S7","reason":{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',46,NULL,'[["Played",{"card":"D3","reason":{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',47,'3708779febb5bd55e706','[["Played",{"card":"S8","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',48,NULL,'[["Played",{"card":"C9","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',49,NULL,'[["Played",{"card":"DA","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',50,'d4bcea6863c9dc0dac96','[["Played",{"card":"D8","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',51,NULL,'[["Played",{"card":"D7","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',52,NULL,'[["Played",{"card":"D9","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',53,NULL,'[["Played",{"card":"DK","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',54,'b54dc2d05402e16a775d','[["Played",{"card":"D5","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',55,NULL,'[["Played",{"card":"DQ","reason":{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',56,NULL,'[["Played",{"card":"DT","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',57,NULL,'[["Played",{"card":"D6","reason":{"tip":null,"reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',58,'4326612ab5ef457a1761','[["Played",{"card":"S5","reason":null}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',59,NULL,'[["Played",{"card":"HJ","reason":{"tip":null,"reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',60,NULL,'[["Played",{"card":"DJ","reason":{"tip":null,"reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',61,'f82d90352f33ce0183d2','[["Readied",{"person":1}],["Dealt",{"board":{"id":"qw3v685mzsphq6gb","deal":{"hands":[["SQ","S8","S5","S4","H2","DQ","DJ","DT","D3","D2","CK","C5","C2"],["SA","S3","S2","HQ","H9","H8","H7","H4","DK","D8","D4","CQ","C9"],["SJ","ST","S9","HA","HK","HJ","HT","D9","D7","CJ","CT","C8","C7"],["SK","S7","S6","H6","H5","H3","DA","D6","D5","CA","C6","C4","C3"]],"dealer":"E","trump":"D","turned":"D8"},"number":"1267857768419572360833826368920105324437"},"level":"easy","seen_before":false,"plays":[]}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',62,NULL,'[["Played",{"card":"HA","reason":{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',63,NULL,'[["Played",{"card":"H3","reason":{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."}}]]');
INSERT INTO "actions" VALUES('4x6aakfmkrna9jxs',64,'84afb05caac3405cab43','[["StandInChanged",{"person":2,"standing_in":false}],["Said",{"message":{"id":64,"person":2,"name":"明","text":"Back"}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',1,NULL,'[["Opened",{"mode":"solo","kind":"game","options":{"rules":{"target":7,"honours":false,"trump_rotation":false},"rubber":false},"level":"normal","programme":null}],["Joined",{"person":1,"player":"5de4c89e52ddb1d95bdc","name":"Guest 1"}],["Seated",{"person":1,"seat":"S"}],["GameBegun",{}],["Dealt",{"board":{"id":"y253csdv5qhns4xq","deal":{"hands":[["SA","SJ","S4","HJ","HT","H8","H6","H5","H4","DK","DJ","CJ","C6"],["SQ","ST","S6","S5","HQ","DQ","D6","D4","CQ","CT","C8","C5","C4"],["S3","S2","H7","H2","DA","DT","D9","D8","D5","D3","C9","C7","C3"],["SK","S9","S8","S7","HA","HK","H9","H3","D7","D2","CA","CK","C2"]],"dealer":"E","trump":"S","turned":"SQ"},"number":"259220109"},"level":"normal","seen_before":false,"plays":[]}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',2,'f2df86166e0ae38d5dfd','[["Played",{"card":"S3","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',3,NULL,'[["Played",{"card":"S7","reason":{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. West held K-9-8-7 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',4,NULL,'[["Played",{"card":"SA","reason":{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. North held A-J-4 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',5,NULL,'[["Played",{"card":"S5","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-10-6-5 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',6,NULL,'[["Played",{"card":"SJ","reason":{"tip":"return-trumps","reason":"Partner led trumps, so they go straight back.","detail":"Partner led trumps, so they go straight back. North held J-4 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',7,NULL,'[["Played",{"card":"SQ","reason":{"tip":"cover-an-honour","reason":"Covering the jack, so that it cannot win cheaply.","detail":"Covering the jack, so that it cannot win cheaply. East held Q-10-6 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',8,'9309c2b3fab6199b6d06','[["Played",{"card":"S2","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',9,NULL,'[["Played",{"card":"S8","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. West held K-9-8 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',10,NULL,'[["Played",{"card":"HQ","reason":{"tip":"lead-a-singleton","reason":"Leading a short suit, in the hope of a ruff later.","detail":"Leading a short suit, in the hope of a ruff later. East held only the queen in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',11,'318aa82aaee7c826a4da','[["Played",{"card":"H7","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',12,NULL,'[["Played",{"card":"H3","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. West held A-K-9-3 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',13,NULL,'[["Played",{"card":"H4","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6-5-4 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',14,NULL,'[["Played",{"card":"C5","reason":{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. Fourth best is the card to lead. East held Q-10-8-5-4 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',15,'5739b5659a341aacb89d','[["Played",{"card":"C9","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',16,NULL,'[["Played",{"card":"CK","reason":{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. Of equal cards, the lowest goes first. West held A-K-2 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',17,NULL,'[["Played",{"card":"C6","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-6 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',18,NULL,'[["Played",{"card":"HA","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher heart is out. West held A-K-9 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',19,NULL,'[["Played",{"card":"H5","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6-5 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',20,NULL,'[["Played",{"card":"C4","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. The queen of diamonds needs its guard. East held Q-10-8-4 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',21,'d8bb0468b5f80bc91435','[["Played",{"card":"H2","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',22,NULL,'[["Played",{"card":"HK","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher heart is out. West held K-9 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',23,NULL,'[["Played",{"card":"H6","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',24,NULL,'[["Played",{"card":"C8","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. The queen of diamonds needs its guard. East held Q-10-8 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',25,'dd7b90ce56f5f0435d64','[["Played",{"card":"DA","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',26,NULL,'[["Played",{"card":"CA","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher club is out. West held A-2 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',27,NULL,'[["Played",{"card":"CJ","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. North held only the jack in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',28,NULL,'[["Played",{"card":"CT","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. East held Q-10 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',29,'63164e7a418cd4fee93a','[["Played",{"card":"C7","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',30,NULL,'[["Played",{"card":"C2","reason":{"tip":"return-partners-suit","reason":"Returning partner''s clubs.","detail":"Returning partner''s clubs. West held only the 2 in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',31,NULL,'[["Played",{"card":"S4","reason":{"tip":"ruff-low","reason":"Out of clubs, so a low ruff.","detail":"Out of clubs, so a low ruff. North held only the 4 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',32,NULL,'[["Played",{"card":"CQ","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. East held only the queen in clubs."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',33,'565ef3c394633defda0a','[["Played",{"card":"C3","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',34,NULL,'[["Played",{"card":"H8","reason":{"tip":"give-partner-a-ruff","reason":"Partner has shown out of hearts, and may ruff.","detail":"Partner has shown out of hearts, and may ruff. North held J-10-8 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',35,NULL,'[["Played",{"card":"S6","reason":{"tip":"ruff-low","reason":"Out of hearts, so a low ruff.","detail":"Out of hearts, so a low ruff. East held 10-6 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',36,'de1c0a39d5e1ce8543d8','[["Played",{"card":"DT","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',37,NULL,'[["Played",{"card":"H9","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 9 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',38,NULL,'[["Played",{"card":"D4","reason":{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. East held Q-6-4 in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',39,'c0d5c7cf678cb855b800','[["Played",{"card":"D9","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',40,NULL,'[["Played",{"card":"D2","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 7-2 in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',41,NULL,'[["Played",{"card":"DJ","reason":{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. North held K-J in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',42,NULL,'[["Played",{"card":"DK","reason":{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. North held only the king in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',43,NULL,'[["Played",{"card":"D6","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-6 in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',44,'a596a7a1cdb92f4a5b7f','[["Played",{"card":"D8","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',45,NULL,'[["Played",{"card":"D7","reason":{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 7 in diamonds."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',46,NULL,'[["Played",{"card":"HT","reason":{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. North held J-10 in hearts."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',47,NULL,'[["Played",{"card":"ST","reason":{"tip":"ruff-low","reason":"Out of hearts, so a low ruff.","detail":"Out of hearts, so a low ruff. East held only the 10 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',48,'75a86d72cb7139d72d57','[["Played",{"card":"D5","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',49,NULL,'[["Played",{"card":"S9","reason":{"tip":"follow-suit","reason":"The cheapest card to spare.","detail":"The cheapest card to spare. Only trumps are left. West held K-9 in spades."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',50,NULL,'[["Played",{"card":"DQ","reason":{"tip":"cash-a-winner","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',51,'254edba6bf12dd089fbb','[["Played",{"card":"D3","reason":null}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',52,NULL,'[["Played",{"card":"SK","reason":{"tip":"ruff-low","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',53,NULL,'[["Played",{"card":"HJ","reason":{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."}}]]');
INSERT INTO "actions" VALUES('9xvmjghjphcb6crh',54,NULL,'[["PlayerChanged",{"old":"5de4c89e52ddb1d95bdc","new":"908dab59b89f28db7683"}]]');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE codes (
	code TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	PRIMARY KEY (code), 
	UNIQUE (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "codes" VALUES('KRDRQC','4x6aakfmkrna9jxs');
CREATE TABLE hands (
	id TEXT NOT NULL, 
	table_id TEXT, 
	finished BIGINT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "hands" VALUES('5d5mfbid6fvwmtg5','4x6aakfmkrna9jxs',1798191890,'6921077efb2cd6ba41c1','{"deal":{"hands":[["SK","SQ","ST","S8","S5","HQ","HT","H6","D8","D5","CT","C6","C5"],["SA","S9","HA","HK","HJ","H3","DQ","D7","D4","C9","C7","C4","C2"],["S7","S6","S4","S2","H8","H4","DJ","DT","D9","D2","CK","CQ","CJ"],["SJ","S3","H9","H7","H5","H2","DA","DK","D6","D3","CA","C8","C3"]],"dealer":"N","trump":"D","turned":"D8"},"plays":["HA","H4","H2","HQ","SA","S2","S3","SK","HK","H8","H5","HT","C2","CK","CA","CT","C3","C6","C7","CJ","CQ","C8","C5","C4","S4","SJ","SQ","S9","ST","D4","S6","H7","H3","D2","H9","H6","S7","D3","S8","C9","DA","D8","D7","D9","DK","D5","DQ","DT","D6","S5","HJ","DJ"],"number":"58622087910282104676153118548418374292","reasons":[{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},null,{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},null,{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},null,{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."},{"tip":null,"reason":"Playing high, to try to win the trick.","detail":"Playing high, to try to win the trick."},{"tip":null,"reason":"Just enough to beat the cards on the table.","detail":"Just enough to beat the cards on the table."},null,{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."},null,{"tip":null,"reason":"Just enough to beat the cards on the table.","detail":"Just enough to beat the cards on the table."},{"tip":"win-cheaply","reason":"Last to play, so just enough to win.","detail":"Last to play, so just enough to win."},{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},null,{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."},{"tip":null,"reason":"Playing high, to try to win the trick.","detail":"Playing high, to try to win the trick."},null,{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},null,{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."},{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},null,{"tip":null,"reason":"Leading a small card, to see what happens.","detail":"Leading a small card, to see what happens."},{"tip":null,"reason":"Out of the suit, so a trump may take the trick.","detail":"Out of the suit, so a trump may take the trick."},null,{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},null,{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":null,"reason":"Leading a big card, in the hope that it wins.","detail":"Leading a big card, in the hope that it wins."},null,{"tip":"leave-partners-winner","reason":"Partner is winning the trick, so a small card will do.","detail":"Partner is winning the trick, so a small card will do."},{"tip":null,"reason":"No way to win this trick, so a small card goes.","detail":"No way to win this trick, so a small card goes."},{"tip":null,"reason":"The last card.","detail":"The last card."},null,{"tip":null,"reason":"The last card.","detail":"The last card."},{"tip":null,"reason":"The last card.","detail":"The last card."}],"mode":"friends","kind":"game","level":"easy","hand_number":1,"cards_given":0,"game_winner":null,"rubber_winner":null}');
INSERT INTO "hands" VALUES('y253csdv5qhns4xq','9xvmjghjphcb6crh',1798191890,'89f0e64d6882e3bdd604','{"deal":{"hands":[["SA","SJ","S4","HJ","HT","H8","H6","H5","H4","DK","DJ","CJ","C6"],["SQ","ST","S6","S5","HQ","DQ","D6","D4","CQ","CT","C8","C5","C4"],["S3","S2","H7","H2","DA","DT","D9","D8","D5","D3","C9","C7","C3"],["SK","S9","S8","S7","HA","HK","H9","H3","D7","D2","CA","CK","C2"]],"dealer":"E","trump":"S","turned":"SQ"},"plays":["S3","S7","SA","S5","SJ","SQ","S2","S8","HQ","H7","H3","H4","C5","C9","CK","C6","HA","H5","C4","H2","HK","H6","C8","DA","CA","CJ","CT","C7","C2","S4","CQ","C3","H8","S6","DT","H9","D4","D9","D2","DJ","DK","D6","D8","D7","HT","ST","D5","S9","DQ","D3","SK","HJ"],"number":"259220109","reasons":[null,{"tip":"second-hand-low","reason":"Second hand plays low: partner is still to come.","detail":"Second hand plays low: partner is still to come. West held K-9-8-7 in spades."},{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. North held A-J-4 in spades."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-10-6-5 in spades."},{"tip":"return-trumps","reason":"Partner led trumps, so they go straight back.","detail":"Partner led trumps, so they go straight back. North held J-4 in spades."},{"tip":"cover-an-honour","reason":"Covering the jack, so that it cannot win cheaply.","detail":"Covering the jack, so that it cannot win cheaply. East held Q-10-6 in spades."},null,{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. West held K-9-8 in spades."},{"tip":"lead-a-singleton","reason":"Leading a short suit, in the hope of a ruff later.","detail":"Leading a short suit, in the hope of a ruff later. East held only the queen in hearts."},null,{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. West held A-K-9-3 in hearts."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6-5-4 in hearts."},{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. Fourth best is the card to lead. East held Q-10-8-5-4 in clubs."},null,{"tip":"third-hand-high","reason":"Third hand plays high, to win the trick or force out a high card.","detail":"Third hand plays high, to win the trick or force out a high card. Of equal cards, the lowest goes first. West held A-K-2 in clubs."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-6 in clubs."},{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher heart is out. West held A-K-9 in hearts."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6-5 in hearts."},{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. The queen of diamonds needs its guard. East held Q-10-8-4 in clubs."},null,{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher heart is out. West held K-9 in hearts."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. North held J-10-8-6 in hearts."},{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so this is a discard.","detail":"Partner''s card is winning, so this is a discard. The queen of diamonds needs its guard. East held Q-10-8 in clubs."},null,{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher club is out. West held A-2 in clubs."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. North held only the jack in clubs."},{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. East held Q-10 in clubs."},null,{"tip":"return-partners-suit","reason":"Returning partner''s clubs.","detail":"Returning partner''s clubs. West held only the 2 in clubs."},{"tip":"ruff-low","reason":"Out of clubs, so a low ruff.","detail":"Out of clubs, so a low ruff. North held only the 4 in spades."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. East held only the queen in clubs."},null,{"tip":"give-partner-a-ruff","reason":"Partner has shown out of hearts, and may ruff.","detail":"Partner has shown out of hearts, and may ruff. North held J-10-8 in hearts."},{"tip":"ruff-low","reason":"Out of hearts, so a low ruff.","detail":"Out of hearts, so a low ruff. East held 10-6 in spades."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 9 in hearts."},{"tip":"longest-suit","reason":"Leading from length, to set up the small cards.","detail":"Leading from length, to set up the small cards. East held Q-6-4 in diamonds."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. West held 7-2 in diamonds."},{"tip":"leave-partners-winner","reason":"Partner''s card is winning, so a low one will do.","detail":"Partner''s card is winning, so a low one will do. North held K-J in diamonds."},{"tip":"cash-a-winner","reason":"Taking a trick while it is safe.","detail":"Taking a trick while it is safe. No higher diamond is out. North held only the king in diamonds."},{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. Nothing in the suit can win this trick. East held Q-6 in diamonds."},null,{"tip":"follow-suit","reason":"Following suit.","detail":"Following suit. There was no choice. West held only the 7 in diamonds."},{"tip":"lead-what-is-left","reason":"The lead that looks to cost least.","detail":"The lead that looks to cost least. North held J-10 in hearts."},{"tip":"ruff-low","reason":"Out of hearts, so a low ruff.","detail":"Out of hearts, so a low ruff. East held only the 10 in spades."},null,{"tip":"follow-suit","reason":"The cheapest card to spare.","detail":"The cheapest card to spare. Only trumps are left. West held K-9 in spades."},{"tip":"cash-a-winner","reason":"The last card.","detail":"The last card."},null,{"tip":"ruff-low","reason":"The last card.","detail":"The last card."},{"tip":"discard-weakest","reason":"The last card.","detail":"The last card."}],"mode":"solo","kind":"game","level":"normal","hand_number":1,"cards_given":0,"game_winner":null,"rubber_winner":null}');
CREATE TABLE installation (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "installation" VALUES('id','ed2dbfc1');
CREATE TABLE members (
	player_id TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	in_room BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('908dab59b89f28db7683','4x6aakfmkrna9jxs',1);
INSERT INTO "members" VALUES('b96d5871371354c729e0','4x6aakfmkrna9jxs',1);
INSERT INTO "members" VALUES('c85dd2b3a2325632fcb3','4x6aakfmkrna9jxs',0);
INSERT INTO "members" VALUES('908dab59b89f28db7683','9xvmjghjphcb6crh',1);
CREATE TABLE move_keys (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	created BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('908dab59b89f28db7683','Zoë',1798191889);
INSERT INTO "players" VALUES('b96d5871371354c729e0','明',1798191889);
INSERT INTO "players" VALUES('c85dd2b3a2325632fcb3','Gone',1798191889);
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
INSERT INTO "sittings" VALUES('5d5mfbid6fvwmtg5','N','908dab59b89f28db7683','Zoë',5,'');
INSERT INTO "sittings" VALUES('5d5mfbid6fvwmtg5','W','b96d5871371354c729e0','明',8,'stand_in');
INSERT INTO "sittings" VALUES('y253csdv5qhns4xq','S','908dab59b89f28db7683','Guest 1',4,'');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	updated BIGINT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('4x6aakfmkrna9jxs',1798191890,0,'{"mode":"friends","kind":"game","phase":"playing","score":{"ns":0,"ew":2},"target":5,"members":[{"player":"908dab59b89f28db7683","name":"Zoë","seat":"N"},{"player":"b96d5871371354c729e0","name":"明","seat":"W"}],"finished":false}');
INSERT INTO "tables" VALUES('9xvmjghjphcb6crh',1798191890,0,'{"mode":"solo","kind":"game","phase":"hand_over","score":{"ns":0,"ew":3},"target":7,"members":[{"player":"908dab59b89f28db7683","name":"Guest 1","seat":"S"}],"finished":false}');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('01b7fb283fec198b518943d25f23aefff2d8321ebcaa0c9ae7791b3eab322862','908dab59b89f28db7683');
INSERT INTO "tokens" VALUES('c4d9fef91fd555d4b291333673271a6c5fecd6828f93257c6d0855efbc21c6eb','b96d5871371354c729e0');
INSERT INTO "tokens" VALUES('668ccd345a1bb994391f9d05b593b7e83ddada22908be5cfe548427ae392fec5','c85dd2b3a2325632fcb3');
INSERT INTO "tokens" VALUES('f579f8a12023c042fcea0b095e9bdb07ff69eeff04396a72cd966895c81996ea','908dab59b89f28db7683');
INSERT INTO "tokens" VALUES('163534edf9b14d350f4570844470b2a6ff48970a8df78c012e5be19480a232c9','908dab59b89f28db7683');
CREATE INDEX ix_tokens_player_id ON tokens (player_id);
CREATE INDEX ix_members_table_id ON members (table_id);
CREATE INDEX ix_hands_table_id ON hands (table_id);
CREATE INDEX ix_hands_fingerprint ON hands (fingerprint);
CREATE INDEX ix_sittings_player_id ON sittings (player_id);
CREATE INDEX ix_move_keys_player_id ON move_keys (player_id);
COMMIT;
