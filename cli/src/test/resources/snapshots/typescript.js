const 名字: string = 'a';
